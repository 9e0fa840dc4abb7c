// Scrolls a container into view and focuses it, once for each request.

const SETTLE_MS = 150; // for the components above the target to take their room

let lastRequest; // outlasts the page, so that coming back to it does not scroll again

export default function setUp(view) {
  const scroll = view.timer(() => {
    const target = document.querySelector(`.st-key-${view.data.key}`);
    if (!target) return;
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: "start", behavior });
  });

  return ({ request }) => {
    if (!request || request === lastRequest) return;
    lastRequest = request;
    scroll.start(SETTLE_MS);
  };
}
