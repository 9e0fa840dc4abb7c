// The spinner in the maker: parts to tap, edges to drag, and an arrow. Its radius is 100.

import { token } from "#invent/maker/controls.js";
import { scores, startOf, totalOf } from "#invent/maker/draft.js";
import { range } from "#ui/components/stage/svg.js";
import { h } from "#ui/vendor/preact.js";

const HALF = 112; // of the picture's width
const MOST_HANDLES = 10; // with more parts, only the chosen one has handles
const ARROW = "M0-50L12-27H4.5V16H-4.5V-27H-12Z";

const onCircle = (turn, radius) => [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)];
const wedge = (from, to) => `M0 0L${onCircle(from, 100)}A100 100 0 ${Number(to - from > 0.5)} 1 ${onCircle(to, 100)}Z`;

/** The style that puts an element's middle at a point of the picture. */
function placed(turn, radius) {
  const [left, top] = onCircle(turn, radius).map((along) => `${50 + (50 * along) / HALF}%`);
  return { left, top };
}

/** How far round from the top a pointer is, as a share of a turn. */
function turnOf({ currentTarget, clientX, clientY }) {
  const { left, top, width, height } = currentTarget.parentElement.getBoundingClientRect();
  return Math.atan2(clientX - left - width / 2, top + height / 2 - clientY) / (2 * Math.PI);
}

export const paintOf = (face, place, { paints, losingPaints }) => losingPaints[face] ?? paints[place % paints.length];

/** `aim` is the arrow's turns from the top. `on` has `choose`, `spin`, `drag` and `drop`. */
export function wheel(draft, { chosen, aim, look }, on) {
  const total = totalOf(draft);
  const parts = draft.faces.map((face, place) => {
    const [start, weight] = [startOf(draft, place), draft.weights[place]];
    return { face, place, start, weight, from: start / total, to: (start + weight) / total, paint: paintOf(face, place, look) };
  });

  function sector({ face, place, start, weight, from, to, paint }) {
    const cuts = total > look.mostSlices ? [] : range(weight - 1).map((cut) => `M0 0L${onCircle((start + cut + 1) / total, 100)}`);
    return [
      h("path", { class: "part", d: wedge(from, to), fill: paint, onClick: () => on.choose(place) }),
      h("path", { class: scores(face) ? "cuts" : "cuts light", d: cuts.join("") }),
    ];
  }

  function mark({ face, from, to, paint }) {
    const [perTurn, smallest, largest] = look.marks;
    const size = Math.min(perTurn * (to - from), largest);
    const style = { ...placed((from + to) / 2, 92 - size), "--die": `calc(var(--wheel) * ${(0.55 * size) / HALF})`, backgroundColor: paint };
    return size >= smallest && token(face, true, style);
  }

  function handle({ place, to }) {
    if (parts.length > MOST_HANDLES && place !== chosen && place + 1 !== chosen) return null;
    return h("span", {
      class: "handle",
      style: { ...placed(to, 101), rotate: `${to}turn` },
      onPointerDown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
      onPointerMove: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && on.drag(place, turnOf(event)),
      onPointerUp: on.drop,
      onPointerCancel: on.drop,
    });
  }

  const outline = wedge(parts[chosen].from, parts[chosen].to);
  // The controls beside it do all that it does, so a screen reader passes it by.
  return h("div", { class: "maker-wheel", "aria-hidden": true }, [
    h("svg", { viewBox: `${-HALF} ${-HALF} ${2 * HALF} ${2 * HALF}` }, [
      h("circle", { r: 106, class: "rim" }),
      h("g", null, parts.map(sector)),
      h("path", { class: "ring under", d: outline }),
      h("path", { class: "ring", d: outline }),
      h("g", { class: "pointer", style: { transform: `rotate(${aim}turn)` }, onClick: on.spin }, [h("path", { d: ARROW }), h("circle", { r: 10 })]),
    ]),
    parts.map(mark),
    parts.slice(0, -1).map(handle),
  ]);
}
