export default {
  extends: "stylelint-config-standard-scss",
  rules: {
    // It takes the slashes of `grid-area` for divisions.
    "scss/operator-no-unspaced": null,
    // It takes any two selectors that end in the same class, such as the icons' .i, for rivals.
    "no-descending-specificity": null,
    // Nothing adds prefixes in the build. Safari 17, or Chrome before 120, knows these only by their prefixed names.
    "property-no-vendor-prefix": [
      true,
      {
        ignoreProperties: [
          "-webkit-backdrop-filter",
          "/^-webkit-mask/",
          "-webkit-text-size-adjust",
          "-webkit-user-select",
        ],
      },
    ],
  },
};
