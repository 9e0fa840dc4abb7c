// Looks after clicks on Streamlit's own buttons, which cannot be numbered as our presses are.

const clicks = (() => {
  const ASKS_SERVER = ":is(.stButton, .stFormSubmitButton, .stDownloadButton) button";
  const READS_PAGE = `${ASKS_SERVER}, [data-reads-page]`;
  const ONCE = `${READS_PAGE}, [data-testid=stPopoverButton]`;
  const DOUBLE_MS = 400;
  const NEAR = 6; // pixels
  const SLOW_MS = 1500;
  const LOST_MS = 20_000;

  let first = {};
  let held; // a button that waits until the server has heard all that came before it
  let unanswered; // the label of a button that the server may not have heard

  // The second half of a double click would act twice, or on whatever has taken the button's place.
  function isSecondHalf(event, control) {
    if (!first.control || (first.control.isConnected && !first.once)) return false;
    if (control === first.control && event.timeStamp - first.time < DOUBLE_MS) return true;
    return event.detail > 1 && Math.hypot(event.x - first.x, event.y - first.y) < NEAR;
  }

  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onClick(event) {
    const control = event.target.closest?.("button, a, label, summary");
    if (!control) return;
    if (event.isTrusted) {
      if (isSecondHalf(event, control)) return stop(event);
      first = { control, once: control.matches(ONCE), time: event.timeStamp, x: event.x, y: event.y };
    }
    if (!control.matches(READS_PAGE)) return;
    dispatchEvent(new Event("tab-send-typing"));
    if (!outbox.isEmpty()) {
      stop(event);
      if (held && held !== control) lost(label(held));
      held = control;
      setTimeout(() => held === control && banner.say(`“${label(held)}” is waiting for the page…`), SLOW_MS);
    } else if (control.matches(ASKS_SERVER)) {
      unanswered = label(control);
    }
  }

  const label = (button) => (button.querySelector("p") ?? button).textContent;
  const lost = (name) => banner.say(`“${name}” may not have counted. If not, press it again.`, LOST_MS);

  addEventListener("click", onClick, true);
  onAppChange("connection", () => {
    if (!isConnected() || !unanswered) return;
    lost(unanswered);
    unanswered = null;
  });

  return {
    answered: () => (unanswered = null),
    release() {
      if (!held || !outbox.isEmpty()) return;
      const button = held;
      held = null;
      if (button.isConnected && !button.disabled) button.click();
      else lost(label(button));
    },
  };
})();
