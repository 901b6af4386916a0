import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/**", "src/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These hand functions to the browser to run.
  { files: ["bench/**", "tests/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
