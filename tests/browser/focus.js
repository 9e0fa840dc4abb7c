// Notes each stop of the focus that cannot be seen: off the screen, or looking no different.

const MARKS = ["outlineStyle", "boxShadow", "borderColor", "backgroundColor", "stroke", "textDecorationLine"];

/** How it looks, with what is close around it, since a ring may be drawn on its label or its frame. */
function look(element) {
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const frame = element.parentElement?.parentElement;
  const near = element.matches("input, textarea") ? [frame.parentElement, frame, ...frame.querySelectorAll("*")] : [element, ...element.children];
  return String(near.map((one) => MARKS.map((mark) => getComputedStyle(one)[mark])));
}

function isOnScreen(element) {
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return bottom >= 0 && top <= innerHeight && right >= 0 && left <= innerWidth;
}

let last;

/** Call after each press of Tab. Gives what is wrong with this stop, and with the one before it. */
window.focusFaults = async () => {
  await new Promise(requestAnimationFrame);
  const [element, before] = [document.activeElement, last];
  const name = (one) => one.outerHTML.slice(0, 200);
  const isControl = element.tabIndex >= 0 && !element.matches(".stMain");
  last = isControl ? { element, look: look(element) } : null;
  const hasLeft = before?.element.isConnected && before.element !== element;
  return [
    hasLeft && look(before.element) === before.look && `the focus does not show on ${name(before.element)}`,
    isControl && !isOnScreen(element) && `the focus is off the screen on ${name(element)}`,
  ].filter(Boolean);
};
