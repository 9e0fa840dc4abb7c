// Each of the project's rules fires where eslint.config.js applies it, and not elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import rules from "./rules.js";

const COMPONENT = "pages/ui/components/board/board.js";
const HELPER = "pages/ui/components/board/helper.js";
const SCENE = "pages/lessons/risk/scene.js";
const KIT = "pages/ui/components/kit/kit.js";
const LOADER = "pages/ui/components/kit/loader.js";
const UNDOCUMENTED = "pages/ui/undocumented/streamlit.js";
const PINNED = "// Pinned by test_the_journeys_know_every_page.\nexport const one = 1;";

// For each rule: a script that it applies to, one that it does not, and code that breaks it.
const CASES = {
  "exports-set-up": [COMPONENT, HELPER, "export default function draw() {}", "export function setUp() {}"],
  "no-own-listeners": [
    SCENE,
    KIT,
    "setTimeout(close)",
    "window.setInterval(close)",
    "document.addEventListener('click', close)",
    "window.onresize = close",
    "document.body.onclick = close",
  ],
  "only-presses": [HELPER, KIT, "call.setTriggerValue('a', 1)", "const { setStateValue } = call", "outbox.add(1)"],
  "no-static-imports": [LOADER, KIT, "import '#a.js'", "export * from '#a.js'", "export { a } from '#a.js'"],
  "no-undocumented": [
    KIT,
    UNDOCUMENTED,
    "document.querySelector('.stApp')",
    "document.querySelector(`.st-key-x > div`)",
    "WebSocket.prototype.send = close",
    "window.Plotly.restyle(plot)",
  ],
  "no-test-hooks": [UNDOCUMENTED, "tests/browser/notices.js", "if (navigator.webdriver) close()"],
  "names-its-test": [
    UNDOCUMENTED,
    KIT,
    "close()",
    `${PINNED}\n\nexport const two = 2;`,
    `${PINNED} // and test_that_is_not_there`,
  ],
};

const eslint = new ESLint();

async function fires(rule, filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.some(({ ruleId }) => ruleId === `pig/${rule}`);
}

for (const rule of Object.keys(rules)) {
  test(rule, async () => {
    const [covered, exempt, ...mistakes] = CASES[rule];
    for (const code of mistakes) {
      assert.deepEqual([await fires(rule, covered, code), await fires(rule, exempt, code)], [true, false], code);
    }
  });
}
