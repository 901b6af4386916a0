export default {
  extends: "stylelint-config-standard",
  rules: {
    // It takes any two selectors that end in the same class, such as the icons' .i, for rivals.
    "no-descending-specificity": null,
    // Safari 17 knows these only by their prefixed names.
    "property-no-vendor-prefix": [
      true,
      { ignoreProperties: ["-webkit-backdrop-filter", "-webkit-text-size-adjust", "-webkit-user-select"] },
    ],
  },
};
