// The scripts of this folder are joined into one module, in the order of their names. This one has
// what they all use, and tab.js starts them.

let page; // what Streamlit last gave this component

// Streamlit shows its state in these attributes, which are undocumented. Browser tests pin them.
const app = document.querySelector(".stApp");
const isConnected = () => app.dataset.testConnectionState === "CONNECTED";
const isIdle = () => isConnected() && app.dataset.testScriptState === "notRunning";

function onAppChange(attribute, listener) {
  new MutationObserver(listener).observe(app, { attributeFilter: [`data-test-${attribute}-state`] });
}

// What this tab remembers through a refresh. It is only ever a help, so it may fail.
const memory = {
  get(name) {
    try {
      return JSON.parse(sessionStorage.getItem(`pig-lab/${name}`));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      sessionStorage.setItem(`pig-lab/${name}`, JSON.stringify(value));
    } catch {}
  },
};

// Words at the top of the window, wherever the page is scrolled to.
const banner = (() => {
  const SAY_MS = 6000;
  const box = Object.assign(document.createElement("div"), { className: "banner" });
  box.setAttribute("role", "status");
  const [lasting, passing] = [0, 1].map(() => box.appendChild(document.createElement("p")));
  document.body.append(box);
  let timer;
  return {
    show: (text) => lasting.textContent === text || (lasting.textContent = text),
    say(text, time = SAY_MS) {
      passing.textContent = text;
      clearTimeout(timer);
      timer = setTimeout(() => (passing.textContent = ""), time);
    },
  };
})();
