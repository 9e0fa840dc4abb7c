import { readdirSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";
import rules from "./tests/eslint/rules.js";

const APP = "pages/**/*.js";
const UNDOCUMENTED = "pages/ui/undocumented/*.js";
const NOT_COMPONENTS = [UNDOCUMENTED, "pages/ui/components/kit/*.js", "**/standalone/**"];
// A component's own script is named after its folder.
const COMPONENTS = readdirSync(new URL("pages", import.meta.url), { recursive: true })
  .map((path) => `pages/${path.replaceAll("\\", "/")}`)
  .filter((path) => /\/(\w+)\/\1\.js$/.test(path));
// These carry presses and news for the other components, and some outlast them.
const PLUMBING = "pages/ui/components/{receipt,tab,watcher}/*.js";
const LASTING = ["**/tab/{clipboard,connection,double_click,focus,storage,waiting}.js", "**/{receipt,watcher}.js"];

const apply = (rule, files, ignores = []) => ({ files, ignores, rules: { [`pig/${rule}`]: "error" } });

export default [
  { ignores: ["**/.*/", "**/site-packages/", "build/", "dist/", "pages/ui/vendor/"] },
  js.configs.recommended,
  {
    // The newest syntax that all the browsers in docs/it/requirements.md can read.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    plugins: { pig: { rules } },
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^[^#]", message: "Name a module by # and its path under pages/." }] },
      ],
    },
  },
  // The scenes, where one call that draws can run on and on.
  { files: ["pages/lessons/*/*.js", "pages/practice/**/*.js", "pages/**/{questions,scenes}/*.js"], rules: { "max-len": ["error", 120] } },
  apply("exports-set-up", COMPONENTS, NOT_COMPONENTS),
  apply("no-own-listeners", [APP], [...NOT_COMPONENTS, ...LASTING, "**/print_page/frame.js"]),
  apply("only-presses", [APP], [...NOT_COMPONENTS, PLUMBING]),
  apply("no-static-imports", ["pages/ui/components/kit/loader.js"]),
  apply("no-undocumented", [APP], [UNDOCUMENTED]),
  apply("names-its-test", [UNDOCUMENTED]),
  apply("no-test-hooks", [APP]),
  { files: ["eslint.config.js", "tests/eslint/*.js"], rules: { "no-restricted-imports": "off" } },
];
