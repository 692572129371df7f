// For this package and for the page. Paths are from the repository's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bindings/js/nonet/*binary.js", "web/site"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "max-len": ["error", { code: 100, ignoreStrings: true }],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text: use textContent.",
        })),
      ],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["bindings/js/nonet/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["web/src/**", "web/tests/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["bindings/js/nonet/**", "web/src/**"], languageOptions: { globals: globals.node } },
];
