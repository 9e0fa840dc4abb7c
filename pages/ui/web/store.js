// The browser's half of store.py: carry out the server's writes, and tell it what is stored.

const ROOT = "pig-lab/";
const RETRY_MS = 1000;

let prefix, longest, session, applied, full, send, retry;

function names(start) {
  return Object.keys(localStorage).filter((key) => key.startsWith(start));
}

function report() {
  const snapshot = { items: {}, applied, blocked: full };
  try {
    for (const key of names(prefix)) {
      snapshot.items[key.slice(prefix.length)] = localStorage.getItem(key);
    }
  } catch {
    snapshot.blocked = true;
  }
  send("snapshot", snapshot);
}

function write(name, text) {
  if (name === "*") names(ROOT).forEach((key) => localStorage.removeItem(key));
  else if (text === null) localStorage.removeItem(prefix + name);
  else localStorage.setItem(prefix + name, text);
}

function carryOut(writes) {
  const wasFull = full;
  try {
    for (const [name, [number, text]] of Object.entries(writes).sort((a, b) => a[1][0] - b[1][0])) {
      if (number <= applied) continue;
      write(name, text);
      applied = number;
      full = false;
    }
  } catch {
    full = true;
  }
  if (full !== wasFull) report();
}

// Streamlit sends a text area only when it loses focus, so a refresh would lose the typing.
function keepDraft({ target }) {
  const widget = target.tagName === "TEXTAREA" && target.closest('[class*="st-key-kept-"]');
  if (!widget) return;
  const [, name] = widget.className.match(/st-key-kept-(\S+)--\d+/);
  try {
    const text = JSON.stringify(target.value);
    if (text.length <= longest) write(name, text);
  } catch {
    // The server hears of it when its own write fails.
  }
}

function listen() {
  addEventListener("input", keepDraft);
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && report());
  // A restarted server knows nothing of this tab until it speaks, and would drop its next click.
  const app = document.querySelector(".stApp");
  new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && report())
    .observe(app, { attributeFilter: ["data-test-connection-state"] });
}

export default function ({ data, setTriggerValue }) {
  if (data.partial) return session === data.session ? carryOut(data.writes) : undefined;
  send = setTriggerValue;
  prefix = `${ROOT}${data.version}/`;
  longest = data.longest;
  if (!session) listen();
  if (session !== data.session) [session, applied, full] = [data.session, 0, false];

  clearInterval(retry);
  if (data.loaded) {
    carryOut(data.writes);
  } else {
    report();
    retry = setInterval(report, RETRY_MS);
  }
}
