// Spinners, bags, cards, dice, coins and things that are dropped. Each is drawn 200 wide, around 0, 0.
//
// A `turn` is a device's latest go: what came up (`go`), how far through it is (`progress`), where the
// arrow was before it (`from`), and the parts that are out of the bag (`gone`).

import { boldText } from "#ui/components/stage/captions.js";
import { die } from "#ui/components/stage/dice.js";
import { at, box, circle, during, mix, shape, stroke, tag } from "#ui/components/stage/svg.js";

export const LANDS = 0.65; // of a go. Its result then moves to its slot

const BAG = "M-44-92q44 14 88 0l-14 26q70 34 68 106q0 56-60 56h-76q-60 0-60-56q-2-72 68-106z";
const TIPS_OVER = { "paper cup": 97, "drawing pin": 122 }; // degrees. Anything else turns right over

const paint = ({ colour }) => `painted paint-${colour || "none"}`;
const mark = (x, y, piece, size) =>
  boldText(x, y, piece.label, size * (piece.label.length > 1 ? 0.85 : 1), `on-paint paint-${piece.colour || "none"}`);
const onCircle = (share, radius) => [radius * Math.sin(2 * Math.PI * share), -radius * Math.cos(2 * Math.PI * share)];

/** One result, `size` across: a card, a die's face, or else a disc. */
export function token(x, y, size, piece, { kind, pieces }) {
  if (kind === "die") return die(x, y, size, { face: piece.label, pips: pieces.length === 6 && piece.label !== "?" });
  const body = kind === "cards"
    ? tag("rect", { x: -38, y: -50, width: 76, height: 100, rx: 12, class: paint(piece) })
    : circle(0, 0, 48, paint(kind === "coin" ? { colour: "yellow" } : piece));
  return at(x, y, [body, mark(0, 0, piece, 56)], { zoom: size / 100 });
}

function spinner({ pieces }, { go, progress, from }) {
  const sectors = pieces.map((piece) => {
    const [start, end, isLarge] = [onCircle(piece.from, 98), onCircle(piece.to, 98), piece.to - piece.from > 0.5];
    return shape(`M0 0L${start}A98 98 0 ${Number(isLarge)} 1 ${end}z`, `${paint(piece)} sector`);
  });
  const marks = pieces.map((piece) =>
    mark(...onCircle((piece.from + piece.to) / 2, 78), piece, Math.min(26, 12 + 130 * (piece.to - piece.from)))
  );
  const slowing = 1 - (1 - Math.min(progress / LANDS, 1)) ** 3;
  const arrow = shape("M0-66l13 26h-8v58h-10v-58h-8z", "arrow");
  const turn = 360 * mix(from, 2 + (go?.aim ?? 0), slowing);
  return [sectors, marks, at(0, 0, [arrow, circle(0, 0, 9, "arrow")], { turn })];
}

/** Where a bag's ball or a card lies, and its size. */
function lying({ kind, countable, pieces }, part) {
  if (!countable) return [0, 20, 44];
  const across = Math.ceil(Math.sqrt(pieces.length * (kind === "cards" ? 1.5 : 1.2)));
  const [rows, row] = [Math.ceil(pieces.length / across), Math.floor(part / across)];
  const inRow = Math.min(across, pieces.length - row * across);
  const step = kind === "cards" ? Math.min(210 / across, 80) : Math.min(150 / across, 124 / rows, 48);
  const [x, y] = [((part % across) - (inRow - 1) / 2) * step, (row - (rows - 1) / 2) * step];
  return kind === "cards" ? [x, 1.15 * y, 1.05 * step] : [x, 26 + y, 0.96 * step];
}

function bag(device, { progress, gone }) {
  const inside = device.countable
    ? device.pieces.map((piece, part) => {
      const [x, y, size] = lying(device, part);
      return gone.includes(part) ? circle(x, y, 0.4 * size, "gap") : token(x, y, size, piece, device);
    })
    : boldText(0, 22, "?", 80, "wood");
  const shaking = progress < LANDS ? Math.sin((6 * Math.PI * progress) / LANDS) : 0;
  const sack = device.kind === "bag" && [shape(BAG, "sack"), stroke("M-32-66q32 10 64 0", "seat0", 7)];
  return at(0, 0, [sack, inside], { turn: 7 * shaking });
}

function thrown(device, { go, progress }) {
  const flight = during(progress, 0, LANDS);
  const [lift, shown] = [Math.sin(Math.PI * flight), go && flight > 0.85 ? go : { label: "?" }];
  if (device.kind === "die") return at(0, -30 * lift, token(0, 0, 130, shown, device), { turn: 720 * flight });
  const edgeOn = Math.abs(Math.cos(4 * Math.PI * flight));
  return tag("g", { transform: `translate(0 ${-36 * lift}) scale(1 ${edgeOn})` }, token(0, 0, 140, shown, device));
}

function dropped({ noun, image }, { go, progress }) {
  const fall = Math.min(progress / LANDS, 1);
  const height = 50 * (1 - fall) * Math.abs(Math.cos(1.5 * Math.PI * fall));
  const turn = during(fall, 0, 1) * (720 + (TIPS_OVER[noun] ?? 180) * (go?.outcome ?? 0));
  const thing = tag("image", { href: image, x: -80, y: -80, width: 160, height: 160 });
  return [box(-98, -98, 196, 196, "table-top", 24), at(0, 6 - height, thing, { turn })];
}

const KINDS = { spinner, bag, cards: bag, die: thrown, coin: thrown, pin: dropped };

export const draw = (device, turn) => KINDS[device.kind](device, turn);

/** Where a go's result sets out from, and its size there. */
export function source(device, go) {
  if (device.kind === "spinner") return [...onCircle(go.aim, 78), 30];
  return KINDS[device.kind] === bag ? lying(device, go.part) : [0, 0, 100];
}
