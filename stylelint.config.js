export default {
  extends: "stylelint-config-standard",
  rules: {
    // Safari 16.4 knows these only by their prefixed names.
    "property-no-vendor-prefix": [
      true,
      { ignoreProperties: ["-webkit-backdrop-filter", "-webkit-text-size-adjust", "-webkit-user-select"] },
    ],
  },
};
