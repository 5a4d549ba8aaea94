// Paths are from the top of the checkout, where `scripts/test` runs eslint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "**/test-results"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "max-lines": ["error", 400],
    },
  },
  {
    files: ["www/**"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly", IS_RELEASE: "readonly", CORE_BYTES: "readonly", PARTS: "readonly", LATER_STYLES: "readonly" } },
  },
  {
    files: ["www/sw.js", "www/coach.js"],
    languageOptions: {
      globals: { ...globals.serviceworker, RELEASE: "readonly", },
    },
  },
  { files: ["scripts/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests run in Node, and hand functions to the page.
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
];
