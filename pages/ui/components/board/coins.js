// Animates points as coins: from the die to the stake, and from there to the bank or away.

const MAX_COINS = 14;
const GAP_MS = 35;

const between = (low, high) => low + Math.random() * (high - low);

/** Throws `coins` coins across the scene, on the path for `cue`, the event that moved them. */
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
  for (let number = 0; number < Math.min(coins, MAX_COINS); number++) {
    const coin = scene.appendChild(document.createElement("i"));
    const { steps, duration } = paths[cue]?.(number) ?? arc(pile, bank, 600);
    coin.className = "coin";
    coin.animate(steps, { duration, delay: number * GAP_MS }).onfinish = () => coin.remove();
  }
}

const keyframe = (x, y, more) => ({ transform: `translate(${x}px, ${y}px)`, opacity: 1, ...more });

function arc([x, y], [toX, toY], duration) {
  const top = keyframe((x + toX) / 2 + between(-12, 12), Math.min(y, toY) - between(25, 50), { easing: "ease-in" });
  return { steps: [keyframe(x, y, { easing: "ease-out" }), top, keyframe(toX, toY)], duration };
}

function spill([x, y], width) {
  const toX = between(Math.max(x - 220, 0), Math.min(x + 220, width));
  const top = keyframe((x + toX) / 2, y - between(30, 70), { easing: "ease-in", offset: 0.3 });
  return { steps: [keyframe(x, y, { easing: "ease-out" }), top, keyframe(toX, y + 190, { opacity: 0 })], duration: 900 };
}
