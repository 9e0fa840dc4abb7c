// The browser's half of server/watch_socket.py. All the watchers on a page share one socket.

const RECONNECT_MS = 1000;
const REMIND_MS = 5000;
// A browser opens one socket to a server at a time, so a lost handshake would hold up Streamlit's too.
const HANDSHAKE_MS = 10000;
// Asking twice can make a busy Streamlit drop the page that it has just drawn, so it is a last resort.
const ASK_AGAIN_MS = 20000;

const watchers = new Map();
let socket, timer;

function tellIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(tell, delay);
}

function connect() {
  const opening = (socket = new WebSocket(new URL("watch", location.href).href.replace("http", "ws")));
  setTimeout(() => opening.readyState === WebSocket.CONNECTING && opening.close(), HANDSHAKE_MS);
  socket.onopen = tell;
  socket.onclose = () => tellIn(RECONNECT_MS);
  socket.onmessage = ({ data }) => redraw(data);
}

function redraw(stale) {
  for (const watcher of watchers.values()) {
    if (watcher.stamp === stale && Date.now() > watcher.asked + ASK_AGAIN_MS) {
      watcher.asked = Date.now();
      watcher.onStale();
    }
  }
}

// Telling again finds out a dead line, and makes up for a redrawing that was lost.
function tell() {
  if (!watchers.size) return socket?.close();
  tellIn(REMIND_MS);
  if (!socket || socket.readyState > WebSocket.OPEN) connect();
  if (socket.readyState === WebSocket.OPEN) {
    socket.send([...watchers.values()].map(({ stamp }) => stamp).join(" "));
  }
}

// When Streamlit's line went silent, this one did too, and would never say so.
addEventListener("tab-reconnected", () => {
  socket?.close();
  tellIn(0);
});

export function watch(view, stamp, onStale) {
  watchers.set(view, { stamp, onStale, asked: 0 });
  tellIn(0);
}

export const unwatch = (view) => watchers.delete(view);
