import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.*/", "**/site-packages/", "build/", "dist/"] },
  js.configs.recommended,
  {
    // The newest syntax that all the browsers in docs/it/requirements.md can read.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^[^#]", message: "Name a module by # and its path under pages/." }] },
      ],
    },
  },
  // The scenes, where one call that draws can run on and on.
  { files: ["pages/lessons/*/*.js", "pages/**/{questions,scenes}/*.js"], rules: { "max-len": ["error", 120] } },
  { files: ["eslint.config.js"], rules: { "no-restricted-imports": "off" } },
];
