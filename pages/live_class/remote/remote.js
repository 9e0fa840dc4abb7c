// Draws the projector's bar, and turns keys into presses. A slide clicker sends Page Up and Page Down.

const TYPING_TARGETS = "textarea, input:not([type=range], [type=checkbox]), [role=dialog], [role=dialog] *";
const SLIDER_KEYS = { ArrowDown: "less", ArrowUp: "more" };

export default function setUp(view) {
  const part = (name) => view.root.querySelector(name);
  const [tabs, select, pause, back, next] = [".tabs", "select", ".pause", ".back", ".onward"].map(part);

  /** A field's value, counting the presses that are still on their way. */
  const latest = (field) => view.unacknowledged().findLast((press) => field in press)?.[field] ?? view.data[field];
  const slideIndex = () => view.data.slides.findIndex(({ name }) => name === latest("slide"));

  function press(value) {
    view.press(value);
    draw(view.data, view.data);
  }

  /** A click handler that ignores a double click's second half, which might reveal the answer. */
  const once = (action) => (event) => event.detail < 2 && action();
  const move = (by) => view.data.slides[slideIndex() + by] && press({ slide: view.data.slides[slideIndex() + by].name });
  back.onclick = once(() => move(-1));
  next.onclick = once(() => move(1));
  pause.onclick = once(() => press({ paused: !latest("paused") }));
  part(".whole").onclick = once(() => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
  part(".whole").hidden = !document.fullscreenEnabled;
  select.onchange = () => press({ trials: Number(select.value) });

  /** The button that a key is the shortcut of, if any. */
  function buttonFor({ key, target }) {
    if (key.startsWith("Arrow") && target.matches(key in SLIDER_KEYS ? "select, input, [data-mark]" : "[data-mark]")) return null;
    if (key.toLowerCase() === "v") return document.querySelector(`.lesson-stage .tabs [aria-pressed="true"] + *`) ?? document.querySelector(".lesson-stage .tabs .button");
    if (key in SLIDER_KEYS) return document.querySelector(`.lesson-stage .slider [name="${SLIDER_KEYS[key]}"]`);
    return /^\w+$/.test(key) && document.querySelector(`:is(.remote, .lesson-stage) [aria-keyshortcuts~="${key}" i]:not([hidden])`);
  }

  view.listen(window, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches(TYPING_TARGETS)) return;
    const button = buttonFor(event);
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // R is also Streamlit's key for a rerun
    if (!event.repeat || event.key in SLIDER_KEYS) button.click();
  }, { capture: true });

  // A square that was clicked would keep the arrow keys.
  view.listen(window, "pointerup", ({ target }) => target.matches?.("[data-mark]") && target.blur());

  function drawTabs(slides) {
    const starts = slides.filter(({ tab }) => tab);
    const current = slides.slice(0, slideIndex() + 1).findLast(({ tab }) => tab);
    while (tabs.children.length > starts.length) tabs.lastChild.remove();
    starts.forEach((slide, number) => {
      const tab = tabs.children[number] ?? tabs.appendChild(document.createElement("button"));
      const look = { type: "button", className: "button", textContent: `${number + 1} ${slide.tab}`, ariaKeyShortcuts: number + 1 };
      Object.assign(tab, look, { ariaPressed: slide === current, onclick: () => press({ slide: slide.name }) });
    });
  }

  function draw({ title, slides, quotas }, before) {
    const following = slides[slideIndex() + 1];
    part(".title").textContent = title;
    drawTabs(slides);
    if (String(quotas) !== String(before.quotas)) select.replaceChildren(...quotas.map(([count, words]) => new Option(words, count)));
    select.value = latest("trials");
    part(".quota").hidden = !quotas.length;
    part(".pause span").textContent = latest("paused") ? "Unpause screens" : "Pause screens";
    pause.classList.toggle("on", latest("paused"));
    back.hidden = next.hidden = slides.length < 2;
    [back.ariaDisabled, next.ariaDisabled] = [slideIndex() < 1, !following];
    next.textContent = following ? `${following.title} →` : "The end";
    view.root.dataset.slide = view.unacknowledged().length ? "" : view.data.slide;
  }

  return draw;
}
