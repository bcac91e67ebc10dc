// `make test` installs ESLint into .cache/. The scripts are served as written.
import { createRequire } from "node:module";

const require = createRequire(new URL(".cache/", import.meta.url));
const { browser, node } = require("globals");

const PAGE_TOOLS = "dom|address|copy|keys|presses|taps";
// Each layer, and all that its imports may begin with. docs/architecture.md describes them.
const LAYERS = {
  [`pages/@(${PAGE_TOOLS}).js`]: "./dom.js",
  "pages/@(requests|work).js": `./(${PAGE_TOOLS}).js`,
  "pages/form.js": `./(${PAGE_TOOLS}|requests).js`,
  "pages/replay.js": `./(${PAGE_TOOLS}|requests|form).js`,
  "runner/page/*.js": "./",
  "runner/worker/@(language|tokens).js": "./language.js",
  "runner/worker/judge/*.js": "./|../(language|tokens).js",
  "runner/worker/explain/*.js": "./|../(language.js|tokens.js|judge/)",
  "runner/worker/languages/*/*.js": "./|../../(language.js|tokens.js|judge/|explain/)",
};

function layer([files, allowed]) {
  const regex = `^(?!${allowed.replaceAll(".", "[.]")})`;
  const patterns = [{ regex, message: "A layer imports only from those below it." }];
  return { files: [`static/${files}`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default [
  require("@eslint/js").configs.recommended,
  { files: ["static/**/*.js"], languageOptions: { globals: browser } },
  { files: ["tests/runner/*.mjs"], languageOptions: { globals: { ...browser, ...node } } },
  ...Object.entries(LAYERS).map(layer),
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
