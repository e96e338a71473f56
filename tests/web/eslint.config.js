// ESLint runs in the repository's root, so that it sees every script. Paths start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/web/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  // Tests run in Node and send functions into the page.
  {
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, codeBreakerHost: "readonly" } },
  },
];
