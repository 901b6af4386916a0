// The npm packages in MQTT.js's browser build, which the site ships as relay/mqtt.esm.js.
import { existsSync, readFileSync } from "node:fs";

/** @typedef {import("./licences.js").Notice} Notice */

/** Those that came into the build inside another package. */
const EMBEDDED = {
  "worker-timers": "worker-factory worker-timers-worker",
  "@jspm/core":
    "base64-js buffer es-define-property es-errors events function-bind get-intrinsic gopd has-symbols hasown " +
    "ieee754 object-inspect process punycode qs side-channel",
};

/**
 * Those that npm does not install. These are from the licence files of their releases.
 * @type {Notice[]}
 */
const NOT_INSTALLED = [
  {
    name: "@jspm/core",
    licence: "Apache-2.0",
    holders: ["Copyright 2018-2021 Guy Bedford"],
    terms: readFileSync(new URL("jspm-licence.txt", import.meta.url), "utf8").trim(),
  },
  { name: "esbuild-plugin-polyfill-node", licence: "MIT", holders: ["Copyright 2022 Fatih Aygün"] },
  { name: "path-browserify", licence: "MIT", holders: ["Copyright 2013 James Halliday"] },
  { name: "url", licence: "MIT", holders: ["Copyright Joyent, Inc. and other Node contributors."] },
  { name: "call-bind", licence: "MIT", holders: ["Copyright (c) 2020 Jordan Harband"] },
  { name: "define-data-property", licence: "MIT", holders: ["Copyright (c) 2023 Jordan Harband"] },
  { name: "has-property-descriptors", licence: "MIT", holders: ["Copyright (c) 2022 Inspect JS"] },
  { name: "has-proto", licence: "MIT", holders: ["Copyright (c) 2022 Inspect JS"] },
  { name: "set-function-length", licence: "MIT", holders: ["Copyright (c) Jordan Harband and contributors"] },
];

/** @returns {{ installed: import("./licences.js").Library[], others: Notice[] }} */
export function bundledPackages() {
  // The build that is not minified names each of its sources in a comment.
  const build = readFileSync("node_modules/mqtt/dist/mqtt.js", "utf8");
  const named = [...build.matchAll(/^ *\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
  const embedded = Object.values(EMBEDDED).flatMap((names) => names.split(" "));
  const names = [...new Set(["mqtt", ...named, ...embedded])].sort();
  const installed = names.filter((name) => !NOT_INSTALLED.some((notice) => notice.name === name)).map(findInstalled);
  return { installed, others: NOT_INSTALLED };
}

/** @param {string} name */
function findInstalled(name) {
  const folder = [`node_modules/mqtt/node_modules/${name}`, `node_modules/${name}`].find(existsSync);
  if (!folder) throw new Error(`MQTT.js bundles ${name}, whose notice scripts/lib/bundled.js does not know`);
  const { license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return { name, license, authors: [], folder };
}
