// Asks for its fragment to be redrawn when its stamp goes stale. A page's watchers share one socket,
// whose other end is server/watch_socket.py.

const RECONNECT_MS = 1000;
const REMIND_MS = 5000;
// A browser opens one socket to a server at a time, so a lost handshake would hold up Streamlit's too.
const HANDSHAKE_MS = 10000;
// Asking twice can make a busy Streamlit drop the page that it has just drawn, so it is a last resort.
const ASK_AGAIN_MS = 20000;

const watchers = new Map();
let socket, timer;

function sendStampsIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(sendStamps, delay);
}

function connect() {
  const opening = (socket = new WebSocket(new URL("watch", location.href).href.replace("http", "ws")));
  setTimeout(() => opening.readyState === WebSocket.CONNECTING && opening.close(), HANDSHAKE_MS);
  socket.onopen = sendStamps;
  socket.onclose = () => sendStampsIn(RECONNECT_MS);
  socket.onmessage = ({ data }) => redraw(data);
}

function redraw(stale) {
  for (const [view, watcher] of watchers) {
    if (watcher.stamp === stale && Date.now() > watcher.asked + ASK_AGAIN_MS) {
      watcher.asked = Date.now();
      view.setTriggerValue("stale", stale);
    }
  }
}

// Sending them again finds out a dead connection, and makes up for a redrawing that was lost.
function sendStamps() {
  if (!watchers.size) return socket?.close();
  sendStampsIn(REMIND_MS);
  if (!socket || socket.readyState > WebSocket.OPEN) connect();
  if (socket.readyState === WebSocket.OPEN) {
    socket.send([...watchers.values()].map(({ stamp }) => stamp).join(" "));
  }
}

// When Streamlit's connection went silent, this one did too, and would never say so.
addEventListener("tab-reconnected", () => {
  socket?.close();
  sendStampsIn(0);
});

export default function setUp(view) {
  view.onLeave(() => watchers.delete(view));

  return ({ stamp }, before) => {
    if (stamp === before.stamp) return;
    watchers.set(view, { stamp, asked: 0 });
    sendStampsIn(0);
  };
}
