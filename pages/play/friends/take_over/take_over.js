// Shows the offer to go on without a player, or the warning to them, after its delay.

export default function setUp(view) {
  const [words, button] = view.root.children;
  const reveal = view.timer(() => (view.root.hidden = false));

  button.onclick = () => {
    view.root.hidden = true;
    view.press(view.data.offer.press);
  };

  return ({ offer }) => {
    view.root.hidden = !offer || offer.seconds > 0 || view.unacknowledged().length > 0;
    reveal.stop();
    if (!offer) return;
    [words.textContent, button.textContent] = [offer.words, offer.label];
    button.hidden = !offer.press;
    if (offer.seconds > 0) reveal.start(1000 * offer.seconds);
  };
}
