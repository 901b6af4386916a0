// Splits the page's wasm into what the first screen needs, and the rest: the code that draws every other screen.
//
// Components are called through the function table, so no call leads from the first screen to them. They are known by
// their names instead. They go into the rest, with whatever only they call. The page draws none until that is there.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const LATER = /::ui::(chart|count|crew|daily|dock|flat|panels|play|results|review)::/;
const FIRST = /::ui::(title|chart::deal)::/;
/** Equal functions are merged under one name, so these could be the first screen's too. A browser test checks. */
const MAY_BE_SHARED = /drop_in_place|Props/;
const FEW_LINES = 100;

const NAME = /\$("[^"]*"|[^\s()]+)/g;
const CALL = new RegExp(`call ${NAME.source}`, "g");

/** @type {(text: string, pattern: RegExp) => string[]} */
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name.replaceAll('"', ""));

/** @param {string} module In WebAssembly's text format. */
function laterFunctions(module) {
  const items = module.split("\n (");
  const ofKind = (/** @type {string} */ kind) => items.filter((item) => item.startsWith(`${kind} `));
  const bodies = new Map(ofKind("func").map((body) => [namesIn(body.slice(0, body.indexOf("\n")), NAME)[0], body]));
  const callees = (/** @type {string} */ name) => namesIn(bodies.get(name) ?? "", CALL);
  const isLong = (/** @type {string} */ name) => (bodies.get(name) ?? "").split("\n").length > FEW_LINES;
  const hasLaterName = (/** @type {string} */ name) =>
    LATER.test(name) && !FIRST.test(name) && !MAY_BE_SHARED.test(name);
  const isLater = (/** @type {string} */ name) =>
    hasLaterName(name) && (isLong(name) || callees(name).some(hasLaterName));
  const entries = namesIn([...ofKind("export"), ...ofKind("elem")].join("\n"), NAME);
  const first = new Set(entries.filter((name) => !isLater(name)));
  // A set's loop also visits what is added on the way.
  for (const name of first) callees(name).forEach((callee) => first.add(callee));
  return [...bodies.keys()].filter((name) => !first.has(name));
}

/**
 * @param {string} path Of a module that has its functions' names.
 * @returns {Buffer[]} The first part and the rest, without names.
 */
export function split(path) {
  const folder = mkdtempSync(join(tmpdir(), "jamaica-"));
  const [list, first, rest] = ["list", "first", "rest"].map((name) => join(folder, name));
  try {
    const module = execFileSync("wasm-dis", [path], { encoding: "utf8", maxBuffer: 2 ** 29 });
    writeFileSync(list, laterFunctions(module).join("\n"));
    execFileSync("wasm-split", [path, "--no-placeholders", `--split-funcs=@${list}`, "-o1", first, "-o2", rest]);
    return [first, rest].map((part) => readFileSync(part));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
