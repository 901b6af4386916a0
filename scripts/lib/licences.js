// Writes the notices that the licences of the site's code ask for: `node scripts/lib/licences.js FILE [--check]`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundledPackages } from "./bundled.js";

/**
 * The licences that may be shipped, each with a pattern for its terms. Of a choice, the first is taken.
 * @type {Record<string, RegExp>}
 */
const LICENCES = {
  MIT: /Permission is hereby granted,\s+free of charge,\s+to any\s+person\s+obtaining\s+a\s+copy\s+of\s+this.*?DEALINGS\s+IN\s+THE\s+SOFTWARE\.?/gs,
  "Unicode-3.0": /NOTICE TO USER.*/gs,
  Zlib: /This software is provided .as-is.*/gs,
  "BSL-1.0": /Boost Software License.*/gs,
  "BSD-3-Clause": /Redistribution and use in source and binary forms.*?SUCH\s+DAMAGE\./gs,
  ISC: /Permission to use, copy, modify, and\/or distribute.*/gs,
  "Apache-2.0": /Apache License\s+Version 2\.0.*/gs,
};

/** @typedef {{ name: string, licence: string, holders: string[], terms?: string }} Notice */
/** @typedef {{ name: string, license: string | null, authors: string[], folder: string }} Library */
/** @typedef {{ name: string, version: string, license: string | null, authors: string[], manifest_path: string, source: string | null }} Crate */

/**
 * Cargo does not list what the standard library brings. These are from the toolchain's COPYRIGHT-library.html.
 * @type {Notice[]}
 */
const STANDARD_LIBRARY = [
  { name: "Rust's standard library", licence: "MIT", holders: ["Copyright The Rust Project Developers"] },
  { name: "Rust's standard library", licence: "Unicode-3.0", holders: ["Copyright © 1991-2024 Unicode, Inc."] },
  { name: "dlmalloc", licence: "MIT", holders: ["Copyright (c) 2014 Alex Crichton"] },
  { name: "rustc-demangle", licence: "MIT", holders: ["Copyright (c) 2014 Alex Crichton"] },
  { name: "hashbrown", licence: "MIT", holders: ["Copyright (c) 2016 Amanieu d'Antras"] },
];

// The byte order mark tells a browser the encoding, which a host may not.
const PREFACE = `\uFEFFJamaica: notices for the work of others

The island's coast is from Natural Earth, which is in the public domain.

The game's WebAssembly and the scripts that start it are made with the Rust libraries below. The others are npm
packages: MQTT.js (mqtt), and what it bundles in relay/mqtt.esm.js.
`;

/** The crates that are linked into the page or its workers. Macros and build scripts stay behind. */
function shippedCrates() {
  /** @param {string[]} command */
  const cargo = (...command) =>
    execFileSync("cargo", [...command, "--locked", "--all-features"], { encoding: "utf8", maxBuffer: Infinity });
  const target = "wasm32-unknown-unknown";
  const tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none").split("\n");
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages
    .filter(({ name, version, source }) => source && tree.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {Library} library
 * @returns {Notice[]}
 */
function noticesOf({ name, license, authors, folder }) {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name))
    .map((file) => file.name)
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8"));
  const names = authors.map((author) => author.split("<")[0].trim()).join(", ");

  return `${license}`.split(" AND ").flatMap((choice) => {
    const licence = Object.keys(LICENCES).find((known) => choice.split(/[ /()]/).includes(known));
    if (!licence) throw new Error(`${name} is under ${license}, which scripts/lib/licences.js does not know`);
    const unnamed = [`Copyright ${names || "its authors"}`];
    const file = files.find((text) => text.match(LICENCES[licence]));
    if (!file) return [{ name, licence, holders: unnamed }];
    // A file may hold the terms several times, each time after other holders.
    const headings = file.split(LICENCES[licence]);
    return [...file.matchAll(LICENCES[licence])].map(([terms], index) => {
      const stated = (headings[index].match(/(?<=^[ #]*)(Copyright|©).*/gm) ?? []).map((line) => line.trim());
      return { name, licence, holders: stated.length ? stated : unnamed, terms: terms.trim() };
    });
  });
}

/**
 * One licence's holders with their libraries, and its terms. Those that bring no file share the others' wording.
 * @param {string} licence
 * @param {Notice[]} notices
 */
function section(licence, notices) {
  /** @type {Map<string, Set<string>>} */
  const libraries = new Map();
  /** @type {Map<string, string>} */
  const wordings = new Map();
  for (const { name, holders, terms } of notices) {
    const key = holders.join("\n");
    libraries.set(key, (libraries.get(key) ?? new Set()).add(name));
    const wording = terms?.replace(/\W/g, "");
    if (terms && wording && !wordings.has(wording)) wordings.set(wording, terms.replaceAll("\r", ""));
  }
  if (!wordings.size) throw new Error(`No library brings the terms of ${licence}`);
  const entries = [...libraries].map(([holders, names]) => `${holders}\n  ${[...names].join(", ")}`);
  const terms = [...wordings.values()].join("\n\nSome of them word it so:\n\n");
  return `\n\n==== ${licence} ====\n\n${entries.join("\n")}\n\n${terms}\n`;
}

const { installed, others } = bundledPackages();
const notices = [...STANDARD_LIBRARY, ...[...shippedCrates(), ...installed].flatMap(noticesOf), ...others];
const sections = Object.keys(LICENCES).map((licence) => {
  const under = notices.filter((notice) => notice.licence === licence);
  return under.length ? section(licence, under) : "";
});
const text = PREFACE + sections.join("");

const [file, flag] = process.argv.slice(2);
if (flag !== "--check") {
  writeFileSync(file, text);
} else if (readFileSync(file, "utf8") !== text) {
  console.error(`${file} is out of date. scripts/build writes it afresh.`);
  process.exit(1);
}
