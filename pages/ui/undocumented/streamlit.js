// What our scripts need to know of the inside of Streamlit's page.

const app = document.querySelector(".stApp");

const onAttributeChange = (name, listener) => new MutationObserver(listener).observe(app, { attributeFilter: [name] });

// A component is not told whether the connection is up, or whether a page is on its way.
// Pinned by test_work_survives_a_page_change_a_refresh_and_a_restart.
export const isConnected = () => app.dataset.testConnectionState === "CONNECTED";
export const isIdle = () => isConnected() && app.dataset.testScriptState === "notRunning";
export const isRunning = () => isConnected() && app.dataset.testScriptState === "running";
export const onConnectionChange = (listener) => onAttributeChange("data-test-connection-state", listener);
export const onRunChange = (listener) => onAttributeChange("data-test-script-state", listener);

// After a message that it cannot use, Streamlit never connects again.
// Pinned by test_a_page_that_streamlit_gives_up_on_refreshes_itself_once.
export const hasGivenUp = () => app.dataset.testConnectionState === "DISCONNECTED_FOREVER";

// Streamlit pushes the address of each page that arrives. One that was on its way as Back was pressed
// would erase Forward, and be where Back goes next. So until the student acts again, it only replaces.
// Gives a function that refreshes the page that the student asked for.
// Pinned by test_streamlit_still_pushes_the_address_of_each_page_that_arrives. Needed by
// test_back_while_the_page_is_being_redrawn.
export function protectHistory() {
  let wentTo = performance.getEntriesByType("navigation")[0]?.type === "back_forward" ? location.href : null;
  addEventListener("popstate", () => (wentTo = location.href));
  for (const type of ["click", "keydown"]) addEventListener(type, ({ isTrusted }) => isTrusted && (wentTo = null), true);
  const { pushState, replaceState } = history;
  history.pushState = (...entry) => (wentTo ? replaceState : pushState).apply(history, entry);
  return () => {
    if (wentTo) history.replaceState({}, "", wentTo);
    location.reload();
  };
}

// Copies the theme to <html>, for common.css. Streamlit's colour variables reach only a component, and
// light-dark() needs Chrome 123 or Safari 17.5. Pinned by test_colours_follow_the_theme_in_a_browser_without_light_dark.
const copyTheme = () => (document.documentElement.dataset.theme = getComputedStyle(app).colorScheme);
onAttributeChange("class", copyTheme);
copyTheme();

// Streamlit neither shows its socket, nor notices when it goes silent, nor says that it has asked for a run.
// Pinned by test_streamlit_still_uses_its_socket_as_we_expect. Needed by test_a_silent_stall_is_noticed_and_mended
// and test_sheets_are_printed_for_the_players_just_chosen.
export function spyOnSocket({ onSend, onRunRequest, onMessage }) {
  const RERUN_SCRIPT = 0x5a; // the protobuf tag of that field of a BackMsg
  let socket;
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    if (this.url.includes("/_stcore/stream")) {
      if (this !== socket) (socket = this).addEventListener("message", onMessage);
      onSend();
      if (message[0] === RERUN_SCRIPT) onRunRequest();
    }
    send.call(this, message);
  };
  return {
    send: (bytes) => socket?.send(new Uint8Array(bytes)),
    reconnect: () => socket.dispatchEvent(new CloseEvent("close")), // a real close would wait for the server
  };
}

// Its words are for programmers, and it takes the keyboard from a student. No setting turns it off.
// Pinned by test_streamlits_connection_error_is_closed.
export function closeConnectionError() {
  // Its words may be translated. Every dialog of ours has a block of elements, and this has none.
  document.querySelector('.stDialog:not(:has([data-testid="stVerticalBlock"])) [role=dialog] button')?.click();
}

// Streamlit fetches a widget's script when it is first used. If that fails it never tries again, and
// shows the browser's error in the widget's place. It is found by the file's name, which is not translated.
// Pinned by test_a_part_whose_script_was_lost_says_what_to_do.
const failures = new Set();
addEventListener("vite:preloadError", ({ payload }) => failures.add(payload.message.match(/[\w.-]+\.(js|css)\b/)?.[0] ?? payload.message));
export function rewordLostParts(text) {
  for (const failure of failures) {
    const errors = [...document.querySelectorAll('[data-testid^="stAlertContent"]')];
    for (const error of errors.filter((one) => one.textContent.includes(failure))) error.textContent = text;
  }
}

// Its buttons have no hook for ignoring a double click, or for telling that a click was lost.
// Pinned by test_a_form_whose_button_was_lost_is_named and test_a_double_click_leaves_a_popover_open.
export const SUBMIT_BUTTON = ".stFormSubmitButton button";
export const STREAMLIT_BUTTON = `${SUBMIT_BUTTON}, .stDownloadButton button, [data-testid="stPopoverButton"]`;

// On a phone, the menu has its sections between its <ul> and <li>s, which misleads a screen reader.
// Pinned by test_the_menu_on_a_phone_is_plain_links.
function flattenMenu() {
  for (const part of document.querySelectorAll('[data-testid="stSidebarNav"] :is(ul, li):not([role])')) part.role = "none";
}
new MutationObserver(flattenMenu).observe(document.body, { childList: true, subtree: true });
flattenMenu();
