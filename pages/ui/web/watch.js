// The browser's half of watch.py.

const EVERY_MS = 400;
const RETRY_MS = 2000;

const watchers = new WeakMap();

async function isStale(stamp) {
  try {
    const answer = await fetch(`current/${stamp}`, { signal: AbortSignal.timeout(RETRY_MS) });
    return (await answer.text()) === "no";
  } catch {
    return false; // off the network for now
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  clearTimeout(watchers.get(parentElement)?.timer);
  const watcher = {};
  watchers.set(parentElement, watcher);

  const check = async () => {
    const stale = await isStale(data.stamp);
    if (watchers.get(parentElement) !== watcher) return;
    if (stale) setTriggerValue("stale", data.stamp);
    watcher.timer = setTimeout(check, stale ? RETRY_MS : EVERY_MS);
  };
  watcher.timer = setTimeout(check, EVERY_MS);
  return () => watchers.delete(parentElement);
}
