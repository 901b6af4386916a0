// Turns Trunk's output into the release site: `node scripts/lib/pack.js FROM TO`.
// One request brings the page with its script and the first screen's styles and pictures, and a second its code.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { build, transform } from "esbuild";
import { parse } from "node-html-parser";
import { optimize } from "svgo";
import { readFolder } from "./folder.js";
import { split } from "./split.js";
import { takeLaterSymbols } from "./symbols.js";

// Older than the game supports, so that an old browser gets as far as saying so.
const SCRIPT = { minify: true, target: "es2018", charset: /** @type {const} */ ("utf8") };
// These decide which prefixes are added. It is Chrome, before version 120, that needs one for `mask-image`.
const STYLES = { minify: true, target: ["safari16.4", "chrome111"], loader: /** @type {const} */ ("css") };
/** What goes from Trunk's output into the site as it is, but for the pictures' comments. */
const COPIED = ["art", "icons", "text", "licences.txt", "manifest.json"];

const [from, to] = process.argv.slice(2).map((path) => resolve(path));
const source = readFolder(from);
const text = (/** @type {string} */ path) => readFileSync(join(from, path), "utf8");
const digest = (/** @type {string | Buffer} */ content) => createHash("sha256").update(content);

/** @type {Record<string, string | Buffer>} */
const site = {};
/** @type {typeof import("../../assets/shell/release.js").FILES} */
const files = [];

/**
 * @param {string} path
 * @param {string | Buffer} content
 * @param {RequestCache} cache How the service worker gets past the HTTP cache.
 */
function add(path, content, cache = "reload") {
  site[path] = content;
  files.push({
    path: path.split("/").map(encodeURIComponent).join("/"),
    cache,
    integrity: `sha256-${digest(content).digest("base64")}`,
  });
}

/**
 * Adds a file under a name that no other content has, so that a copy which the browser has already will do.
 * @param {string} name
 * @param {string | Buffer} content
 */
function addNamedByContent(name, content) {
  const path = name.replace(extname(name), `-${digest(content).digest("hex").slice(0, 12)}$&`);
  add(path, content, "no-cache");
  return path;
}

/**
 * @param {string} entry
 * @param {Partial<typeof import("../../assets/shell/release.js")>} release The exports of shell/release.js.
 */
async function bundle(entry, release) {
  const { outputFiles } = await build({
    ...SCRIPT,
    entryPoints: [join(from, entry)],
    bundle: true,
    write: false,
    define: { "import.meta.url": "location.href" },
    plugins: [
      {
        name: "release",
        setup: ({ onLoad }) =>
          onLoad({ filter: /shell.release\.js$/ }, () => ({ contents: JSON.stringify(release), loader: "json" })),
      },
    ],
  });
  return outputFiles[0].text;
}

/**
 * wasm-bindgen's script, and the call that starts it.
 * @param {string} name
 */
async function packWorker(name) {
  const wasm = addNamedByContent(`${name}.wasm`, source[`${name}_bg.wasm`]);
  const script = `${text(`${name}.js`)};wasm_bindgen({ module_or_path: ${JSON.stringify(wasm)} });`;
  return addNamedByContent(`${name}.js`, (await transform(script, { ...SCRIPT, format: "iife" })).code);
}

/** @param {string} version */
async function packPage(version) {
  const styles = async (/** @type {string} */ path) => (await transform(text(path), STYLES)).code;
  const page = parse(text("index.html"));
  const [first, rest] = split(join(from, "page_bg.wasm"));
  const script = await bundle("shell/boot.js", {
    REST: addNamedByContent("rest.wasm", rest),
    SYMBOLS: addNamedByContent("symbols.svg", takeLaterSymbols(page)),
    STYLES: addNamedByContent("style.css", await styles("style.css")),
    VERSION: version,
    WASM: addNamedByContent("page.wasm", first),
  });

  /** @param {string} selector */
  function find(selector) {
    const element = page.querySelector(selector);
    if (!element) throw new Error(`index.html has no ${selector}`);
    return element;
  }
  page.querySelectorAll("[data-trunk]").forEach((instruction) => instruction.remove());
  find("head").removeWhitespace();
  for (const name of ["worker", "synthesiser"]) {
    find(`meta[name=jamaica-${name}]`).setAttribute("content", await packWorker(name));
  }
  find("link[rel=stylesheet]").replaceWith(`<style id="first-styles">${await styles("first-screen.css")}</style>`);
  find("script[type=module]").replaceWith(`<script>${script}</script>`);
  return page.toString();
}

// The same sources and tools give the same version, so building again offers nobody an update.
const tools = ["pack.js", "split.js", "symbols.js", "tools.sh", "../../package-lock.json"].map((path) =>
  join(import.meta.dirname, path),
);
const version = [...Object.entries(source).flat(), ...tools.map((path) => readFileSync(path))]
  .reduce((hash, content) => hash.update(content), digest(""))
  .digest("hex")
  .slice(0, 12);

for (const [path, content] of Object.entries(source)) {
  // Hosts leave hidden files out, and one missing file would keep the whole site from being cached.
  if (!COPIED.includes(path.split("/")[0]) || path.includes("/.")) continue;
  add(path, extname(path) === ".svg" ? optimize(text(path), { plugins: ["removeComments"] }).data : content);
}
site["index.html"] = await packPage(version);
site["sw.js"] = await bundle("shell/service-worker.js", { VERSION: version, FILES: files });

rmSync(to, { recursive: true, force: true });
for (const [path, content] of Object.entries(site)) {
  mkdirSync(dirname(join(to, path)), { recursive: true });
  writeFileSync(join(to, path), content);
}
