// Watches the line to the server: says when it is down, and gets the page whole again afterwards.
// Time is counted in ticks, which stop while a laptop sleeps.

const line = (() => {
  const TICK_MS = 500;
  const QUIET = 20; // ticks without a word before the server is asked for one
  const [ASK, WARN, GIVE_UP] = [2, 8, 24]; // ticks without an answer
  const SETTLE = 4; // ticks of rest before a page or a press is taken to be lost
  const MOST_PATIENCE = 120;
  const DOWN = "No connection to Pig Lab. Trying again… Your moves and answers will wait for it.";

  let socket;
  let quiet = 0;
  let unanswered = null; // ticks since the oldest message that has had no answer
  let down = 0;
  let giveUp = GIVE_UP;
  let rested = 0;
  let settle = SETTLE;
  let ended = null; // the number of the last page to arrive whole on this connection

  // Streamlit neither shows its socket nor notices when it goes silent.
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (this.url.includes("/_stcore/stream")) {
      if (this !== socket) (socket = this).addEventListener("message", hear);
      unanswered ??= 0;
    }
    send.call(this, message);
  };

  function hear() {
    [quiet, unanswered] = [0, null];
    clicks.answered();
  }

  function checkLine() {
    if (unanswered === null ? ++quiet >= QUIET : ++unanswered === ASK) {
      socket?.send(new Uint8Array(page.data.heartbeat));
    }
    if (unanswered >= giveUp) {
      giveUp = Math.min(2 * giveUp, MOST_PATIENCE); // in case the line is only very slow
      socket.dispatchEvent(new CloseEvent("close")); // a real close would wait for the server
    }
  }

  // A busy Streamlit can drop a request, or part of the page that answers it.
  function checkPage() {
    const whole = app.querySelector(`[data-begun="${ended}"]`) && app.querySelector(".st-key-heading");
    if (whole && outbox.isEmpty()) [rested, settle] = [0, SETTLE];
    else if (!isIdle() || unanswered !== null) rested = 0;
    else if (++rested >= settle) {
      [rested, settle] = [0, Math.min(2 * settle, MOST_PATIENCE)];
      if (page.data.loaded) outbox.deliver();
    }
  }

  // Streamlit's own words are for programmers, and their dialog takes the keyboard from a student.
  function closeErrorDialog() {
    const dialogs = [...document.querySelectorAll("[role=dialog]")];
    const error = dialogs.find((one) => one.textContent.includes("Connection error"));
    error?.querySelector("button[aria-label=Close]")?.click();
  }

  setInterval(() => {
    down = isConnected() ? 0 : down + 1;
    if (down) closeErrorDialog();
    else checkLine();
    checkPage();
    banner.show(down > 1 || unanswered >= WARN ? DOWN : "");
  }, TICK_MS);

  // A restarted server knows nothing of this tab until it speaks.
  onAppChange("connection", () => {
    ended = null;
    outbox.markUnsent();
    if (!isConnected()) return;
    unanswered = null;
    storage.report();
    dispatchEvent(new Event("tab-reconnected"));
  });

  return {
    isReady: () => isConnected() && ended !== null,
    pageEnded: (number) => (ended = number),
    pressHeard: () => ([rested, settle] = [0, SETTLE]),
  };
})();
