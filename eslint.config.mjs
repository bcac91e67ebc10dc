// `make test` installs ESLint into .cache/. The scripts are served as written.
import { createRequire } from "node:module";

const require = createRequire(new URL(".cache/", import.meta.url));

export default [
  require("@eslint/js").configs.recommended,
  {
    files: ["static/**/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...require("globals").browser, htmx: "readonly" },
    },
  },
];
