// Draws the seats that Python sends. It animates a new player's, and keeps a button's focus.

const DOUBLE_CLICK_MS = 350;

export default function setUp({ root, press, unacknowledged }) {
  const places = () => [...root.querySelectorAll("[data-who]")];
  let last = -Infinity;

  root.onclick = ({ target, timeStamp }) => {
    const button = target.closest("button");
    if (!button || button.ariaDisabled === "true" || timeStamp - last < DOUBLE_CLICK_MS) return;
    last = timeStamp;
    const { asks, press: value } = button.dataset;
    if (asks) [button.textContent, button.dataset.asks] = [asks, ""];
    else press(JSON.parse(value));
    root.ariaBusy = unacknowledged().length > 0;
  };

  return ({ html }, before) => {
    root.ariaBusy = unacknowledged().length > 0;
    if (html === before.html) return;
    const known = places().map(({ dataset }) => dataset.who);
    const focused = root.contains(document.activeElement) && document.activeElement;
    root.innerHTML = html;
    for (const place of places()) place.classList.toggle("arrived", !known.includes(place.dataset.who));
    if (!focused) return;
    const same = [...root.querySelectorAll("button")].find(({ name }) => name === focused.name);
    (same ?? root).focus({ preventScroll: true });
  };
}
