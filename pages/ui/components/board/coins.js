// Points that can be seen to move: from the die to the stake, and from there to the bank or away.

const MOST = 14; // coins in the air
const GAP_MS = 35;

const between = (low, high) => low + Math.random() * (high - low);

/** `cue` says what has just happened, and `coins` how many it moved. */
export function fly(scene, { cue, coins }) {
  if (!coins || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const origin = scene.getBoundingClientRect();
  const [die, pile, bank] = [".big, .cup", ".pile, .cup", ".mover .score b"].map((selector) => {
    const { x, y, width, height } = scene.querySelector(selector).getBoundingClientRect();
    return [x + width / 2 - origin.x, y + height / 2 - origin.y];
  });
  const paths = {
    roll: () => arc(die, pile, 450),
    "pig-out": () => spill(pile, origin.width),
    wipe: (number) => spill(number % 2 ? bank : pile, origin.width),
  };
  for (let number = 0; number < Math.min(coins, MOST); number++) {
    const coin = scene.appendChild(document.createElement("i"));
    const { steps, duration } = paths[cue]?.(number) ?? arc(pile, bank, 600);
    coin.className = "coin";
    coin.animate(steps, { duration, delay: number * GAP_MS }).onfinish = () => coin.remove();
  }
}

const at = (x, y, more) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1, ...more });

function arc([x, y], [toX, toY], duration) {
  const top = at((x + toX) / 2 + between(-12, 12), Math.min(y, toY) - between(25, 50), { easing: "ease-in" });
  return { steps: [at(x, y, { easing: "ease-out" }), top, at(toX, toY)], duration };
}

function spill([x, y], width) {
  const toX = between(Math.max(x - 220, 0), Math.min(x + 220, width));
  const top = at((x + toX) / 2, y - between(30, 70), { easing: "ease-in", offset: 0.3 });
  return { steps: [at(x, y, { easing: "ease-out" }), top, at(toX, y + 190, { opacity: 0 })], duration: 900 };
}
