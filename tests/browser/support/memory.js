// The size of the page's wasm memory. It never shrinks, so a leak shows as steady growth. The benchmarks use this too.

/** Runs in the page: keeps the wasm's memory as `window.memory`. */
export function watchMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = Reflect.get(WebAssembly, name);
    Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...parameters) => {
      const result = await instantiate(...parameters);
      const { memory } = (result.instance ?? result).exports;
      if (memory) Object.assign(window, { memory });
      return result;
    });
  }
}

/**
 * In bytes.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<number>}
 */
export const memorySize = (page) => page.evaluate("memory.buffer.byteLength");
