const STEP = String.raw`var\(--text-[\w-]+(, var\(--text-[\w-]+\))?\)`;
/** So many units of the chart or of its island. */
const ON_THE_CHART = String.raw`([\d.]+|var\(--type\)) \* var\(--[uk]\)`;
const QUERIES = ["media", "container"];

export default {
  extends: "stylelint-config-standard-scss",
  reportNeedlessDisables: true,
  rules: {
    // It takes any two selectors that end in the same class, such as the icons' .i, for rivals.
    "no-descending-specificity": null,
    "at-rule-disallowed-list": [
      [...QUERIES, "extend", "import"],
      { message: (name) => `No ${name} here. Breakpoints are named in style/mixins/` },
    ],
    "declaration-property-value-allowed-list": [
      {
        // A size of 0 leaves the words to screen readers.
        "font-size": ["0", "inherit", `/^${STEP}$/`, `/^max\\(${STEP}, (${STEP}|${ON_THE_CHART})\\)$/`],
        font: ["inherit"],
        "z-index": ["0", "/^var\\(--z-[\\w-]+\\)$/"],
      },
      { message: (property, value) => `Use a token from style/tokens/ in place of "${property}: ${value}"` },
    ],
    "property-disallowed-list": [
      ["/^--text-/", "/^mask/", "user-select", "text-size-adjust", "backdrop-filter"],
      { message: (property) => `"${property}" belongs in style/tokens/_type.scss or style/mixins/_prefixed.scss` },
    ],
    "selector-disallowed-list": [["/data-testid/"], { message: "Only tests read data-testid" }],
  },
  overrides: [
    {
      files: ["style/tokens/_type.scss"],
      rules: { "declaration-property-value-allowed-list": null, "property-disallowed-list": null },
    },
    { files: ["style/mixins/_{media,container}.scss"], rules: { "at-rule-disallowed-list": null } },
    {
      files: ["style/mixins/_prefixed.scss"],
      rules: { "property-disallowed-list": null, "property-no-vendor-prefix": null },
    },
    {
      // The splash stands by itself, without the tokens.
      files: ["assets/**/*.css"],
      rules: { "at-rule-disallowed-list": null, "declaration-property-value-allowed-list": null },
    },
  ],
};
