import js from "@eslint/js";
import globals from "globals";

const pages = ["src/main/webapp/**"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: pages, languageOptions: { globals: globals.browser } },
  { ignores: pages, languageOptions: { globals: globals.node } },
];
