// The project's own ESLint rules. eslint.config.js says which scripts each applies to.

import { readdirSync, readFileSync } from "node:fs";

const TESTS = new URL("../", import.meta.url);
const testSource = readdirSync(TESTS, { recursive: true })
  .filter((path) => /\btest_\w+\.py$/.test(path))
  .map((path) => readFileSync(new URL(path, TESTS), "utf8"))
  .join("");

/** A rule against the syntax that any of these selectors matches. */
const forbidSyntax = (message, ...selectors) => ({
  create: (context) => Object.fromEntries(selectors.map((one) => [one, (node) => context.report({ node, message })])),
});

/** A rule against text that any of these patterns matches, in code, strings or comments. */
const forbidText = (message, ...patterns) => ({
  create: ({ sourceCode, report }) => ({
    Program() {
      for (const { index } of patterns.flatMap((one) => [...sourceCode.text.matchAll(one)])) {
        report({ loc: sourceCode.getLocFromIndex(index), message });
      }
    },
  }),
});

/** A script, and each paragraph of it that exports something, must name a test that exists. */
const namesItsTest = {
  create: ({ sourceCode, report }) => ({
    Program() {
      const { text } = sourceCode;
      for (const part of [text, ...text.split("\n\n").filter((one) => /^export /m.test(one))]) {
        const loc = sourceCode.getLocFromIndex(text.indexOf(part));
        const names = part.match(/\btest_\w+\b(?!\.py)/g) ?? [];
        if (!names.length) report({ loc, message: "Name the test that pins this." });
        for (const name of names) {
          if (!testSource.includes(`def ${name}(`)) report({ loc, message: `There is no ${name}.` });
        }
      }
    },
  }),
};

export default {
  "exports-set-up": forbidSyntax(
    "A component's script must `export default function setUp`.",
    "Program:not(:has(ExportDefaultDeclaration > FunctionDeclaration[async=false][id.name=setUp]))",
  ),
  "no-own-listeners": forbidSyntax(
    "Use view.listen or view.timer, which end when the component leaves.",
    "Identifier[name=/^(addEventListener|setTimeout|setInterval)$/]",
    "AssignmentExpression[left.property.name=/^on[a-z]+$/][left.object.name=/^(window|document|body)$/]",
    "AssignmentExpression[left.property.name=/^on[a-z]+$/][left.object.property.name=/^(document|body)$/]",
  ),
  "only-presses": forbidSyntax(
    "Use view.press, which counts once.",
    "Identifier[name=/^set(Trigger|State)Value$/]",
    "MemberExpression[object.name=outbox]",
  ),
  "no-static-imports": forbidSyntax(
    "An import statement here would slow each redrawing.",
    "ImportDeclaration, ExportAllDeclaration, ExportNamedDeclaration[source]",
  ),
  "no-undocumented": forbidText(
    "Only pages/ui/undocumented may use the insides of Streamlit or Plotly.",
    /data-test|dataset\.test|data-stale|data-baseweb|data-st-|st-emotion|\bst[A-Z]\w+/g,
    /:has\(>[^)]*st-key-|st-key-[^\s{]+\s*>|st-key-[^{\n]*\[role=/g, // a container's wrappers, a widget's parts
    /_stcore|\/static\/js|\/media\/|WebSocket\.prototype/g,
    /js-plotly|(window|parent|top|globalThis)\.Plotly/g,
  ),
  "no-test-hooks": forbidText(
    "The app must not ask whether it is under test.",
    /pytest|app_?test|unittest|webdriver|playwright|\btests\.\w/gi,
  ),
  "names-its-test": namesItsTest,
};
