import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The shell's scripts share one scope, in which tsc checks the names.
  {
    files: ["assets/shell/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local", caughtErrorsIgnorePattern: "^_" }] },
  },
  // A browser that is too old for the game must get as far as saying so.
  { files: ["assets/shell/{messages,notice,requirements}.js"], languageOptions: { ecmaVersion: 2018 } },
  { files: ["scripts/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // These hand functions to the browser to run.
  { files: ["bench/**", "tests/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
