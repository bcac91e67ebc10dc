// `make test` installs ESLint into .cache/. The scripts are served as written.
import { createRequire } from "node:module";

const require = createRequire(new URL(".cache/", import.meta.url));
const { browser, node } = require("globals");

export default [
  require("@eslint/js").configs.recommended,
  { files: ["static/**/*.js"], languageOptions: { globals: browser } },
  { files: ["tests/runner/*.mjs"], languageOptions: { globals: { ...browser, ...node } } },
  {
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Literal[regex.pattern=/[(][?]<[=!]/]",
          message: "Safari before 16.4 has no lookbehind.",
        },
      ],
    },
  },
];
