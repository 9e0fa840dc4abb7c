// Asks for the chart when its placeholder comes into view.

export default function setUp({ root, press, onLeave }) {
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
    watcher.disconnect();
    press(true, { optional: true });
  });
  watcher.observe(root);
  onLeave(() => watcher.disconnect());

  return ({ height }) => (root.style.height = `${height}px`);
}
