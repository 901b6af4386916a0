// Gets the game's code over a network that may be slow, may stop, or may answer with its own login page.

/** A download has failed once no byte of any file has come for this long. */
const PATIENCE_SECONDS = 15;

/** An answer came, but it is not the file that was asked for. */
class WrongAnswer extends Error {}

/**
 * @typedef {object} Code
 * @property {(options: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init From wasm-bindgen's script.
 * @property {WebAssembly.Module} module
 */

/**
 * Resolves when the code and the whole of index.html are there. Rejects if either fails or stands still.
 * @returns {Promise<Code>}
 */
async function downloadGame() {
  const watchdog = startWatchdog();
  // The HTTP cache may hold a wrong answer from an earlier try, so the second attempt goes past it.
  const code = fetchCode("default", watchdog.feed).catch(() => fetchCode("reload", watchdog.feed));
  const page = wholePage();
  try {
    await Promise.race([Promise.allSettled([code, page]), watchdog.stalled]);
    await page;
    return await code;
  } finally {
    watchdog.stop();
  }
}

/** It counts ticks and does not read the clock, so that the time for which a device sleeps is not held against it. */
function startWatchdog() {
  let quietSeconds = 0;
  let timer = 0;
  /** @type {Promise<never>} */
  const stalled = new Promise((_, reject) => {
    timer = setInterval(() => {
      quietSeconds += 1;
      if (quietSeconds >= PATIENCE_SECONDS) reject(new Error("The download stands still"));
    }, 1000);
  });
  return { stalled, feed: () => void (quietSeconds = 0), stop: () => clearInterval(timer) };
}

async function wholePage() {
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  if (!document.getElementById("end-of-page")) throw new WrongAnswer("index.html is cut short");
}

/**
 * @param {RequestCache} cache
 * @param {() => void} onProgress
 * @returns {Promise<Code>}
 */
async function fetchCode(cache, onProgress) {
  const attempt = new AbortController();
  const options = { cache, signal: attempt.signal };
  const script = new URL(meta("script"), location.href).href;
  try {
    const [{ default: init }, module] = await Promise.all([
      // An import shows no progress and cannot go past the HTTP cache, so a fetch goes first.
      // A failed import is remembered by its address, which the fragment makes new for each attempt.
      fetchBytes(script, options, onProgress).then(() => import(`${script}#${cache}`)),
      fetchBytes(meta("wasm"), options, onProgress).then((bytes) => WebAssembly.compile(bytes)),
    ]);
    return { init, module };
  } catch (error) {
    attempt.abort();
    const isUnreadable = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
    throw isUnreadable ? new WrongAnswer(error.message) : error;
  }
}

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {() => void} onProgress
 */
async function fetchBytes(url, options, onProgress) {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new WrongAnswer(`${url} is a web page`);
  const reader = response.body.getReader();
  const chunks = [];
  for (;;) {
    onProgress();
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
  }
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
