// Runs every component's script. docs/programming/components.md has a recipe.
//
// A script's default export sets up one copy of the component, and is given its view. It may return
// a function that draws, which is given each new data, and the data before it (at first `{}`).

import * as outbox from "#ui/components/kit/outbox.js";

const scripts = {};
const copies = new WeakMap();

/** Streamlit calls this for each new data, and calls the result to clean up. */
export async function run(sent) {
  const call = { ...sent, data: JSON.parse(sent.data) };
  const wrapper = call.parentElement.querySelector(".component");
  const { script } = wrapper.dataset;
  const { default: setUp } = await (scripts[script] ??= import(script));
  if (!wrapper.isConnected) return; // it left while its script was loading
  if (!copies.has(wrapper)) copies.set(wrapper, mount(wrapper, call, setUp));
  const { update, leave } = copies.get(wrapper);
  update(call);
  // If new data comes while a script loads, the older call's clean-up runs after the newer call.
  return () => wrapper.isConnected || leave();
}

function mount(wrapper, call, setUp) {
  const presence = new AbortController();
  let before = {};
  wrapper.style.visibility = "";
  const draw = setUp(makeView(wrapper.firstElementChild ?? wrapper, () => call, presence.signal));

  return {
    update(newer) {
      call = newer;
      draw?.(call.data, before);
      before = call.data;
    },
    leave: () => presence.abort(),
  };
}

function makeView(root, latestCall, signal) {
  const view = {
    /** The outermost element of the component's HTML. */
    root,

    /** What Python last sent. */
    get data() {
      return latestCall().data;
    },

    /** Hands a value to Python's `on_press`, exactly once. `outbox.press` has the options. */
    press: (value, options) => outbox.press(view, value, options),

    /** The values of the presses that `data` does not show yet, oldest first. */
    unacknowledged: () => outbox.unacknowledged(view),

    /** Streamlit's own way to send, which can lose a value. A control uses `press`. */
    setTriggerValue: (name, value) => latestCall().setTriggerValue(name, value),

    /** `addEventListener`, until the component leaves the page. */
    listen: (target, type, listener, options) => target.addEventListener(type, listener, { ...options, signal }),

    /** Runs `action` when the component has left the page. */
    onLeave: (action) => signal.addEventListener("abort", () => action()),

    /** A timer that stops when the component leaves. Starting it again replaces the wait. */
    timer(action) {
      let id;
      const stop = () => clearTimeout(id);
      view.onLeave(stop);
      return {
        stop,
        start(milliseconds) {
          stop();
          if (!signal.aborted) id = setTimeout(action, milliseconds);
        },
      };
    },
  };
  return view;
}
