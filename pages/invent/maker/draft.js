// Edits to a draft, each of which gives a new one, and what can be read from it.

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

export const scores = (face) => typeof face === "number";

/** The size of each face, in equally likely slices. */
export const sizes = (draft) => (draft.is_spinner ? draft.weights : draft.faces.map(() => 1));
export const totalOf = (draft) => sum(sizes(draft));

/** How many slices come before this face. */
export const startOf = (draft, place) => sum(sizes(draft).slice(0, place));

/** The face that has this slice. */
export const faceAt = (draft, slice) => draft.faces.findLastIndex((_, place) => startOf(draft, place) <= slice);

export const withFace = (draft, place, face) => ({ ...draft, faces: draft.faces.with(place, face) });
export const withWeight = (draft, place, weight) => ({ ...draft, weights: draft.weights.with(place, weight) });

export function withoutFace(draft, place) {
  const others = (list) => list.filter((_, other) => other !== place);
  return { ...draft, faces: others(draft.faces), weights: others(draft.weights) };
}

/** With a face at the end, of the smallest size and the fewest points that none has yet. */
export function withNewFace(draft) {
  let points = 1;
  while (draft.faces.includes(points)) points++;
  return { ...draft, faces: [...draft.faces, points], weights: [...draft.weights, Math.min(...draft.weights)] };
}

/** As a die or a spinner. A die's faces become two slices each, so that there are edges to drag. */
export function asSpinner(draft, isSpinner) {
  const isEven = isSpinner && Math.max(...draft.weights) === 1;
  return { ...draft, is_spinner: isSpinner, weights: isEven ? draft.weights.map(() => 2) : draft.weights };
}

/** With the edge after a part moved towards this share of a turn. The next part gives or takes the slices. */
export function withEdge(draft, place, turn, [least, most]) {
  const [total, start] = [totalOf(draft), startOf(draft, place)];
  const both = draft.weights[place] + draft.weights[place + 1];
  const laps = Math.round((start + both / 2) / total - turn); // so that a drag past the top does not jump
  const wanted = Math.round((turn + laps) * total) - start;
  const weight = Math.min(Math.max(wanted, least, both - most), most, both - least);
  return withWeight(withWeight(draft, place, weight), place + 1, both - weight);
}
