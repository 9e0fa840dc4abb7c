// The maker's two halves: the die or spinner itself, and the settings beside it.

import { button, choices, faceName, Stepper, token } from "#invent/maker/controls.js";
import * as edit from "#invent/maker/draft.js";
import { paintOf, wheel } from "#invent/maker/wheel.js";
import { plural, whole } from "#ui/components/stage/svg.js";
import { h } from "#ui/vendor/preact.js";

const KINDS = [{ value: false, shows: "🎲 Die" }, { value: true, shows: "🎡 Spinner" }];
const ENDINGS = [{ value: "first-to", shows: "First to" }, { value: "last-turn", shows: "Last turn" }, { value: "rounds", shows: "Rounds" }];
const COSTS = { out: "You lose this turn's points.", wipe: "You lose this turn's points, and your whole score!" };
const GOAL_STRIDE = 10;

const partName = (draft) => (draft.is_spinner ? "part" : "face");
const slices = (count) => plural(count, "slice");

export function bench(maker, draft) {
  const { look } = maker.view.data;
  const { faces, weights, is_spinner: isSpinner } = draft;
  const faceOption = (face, place) => ({
    value: place,
    shows: token(face, isSpinner, isSpinner ? { backgroundColor: paintOf(face, place, look) } : undefined),
    label: `${isSpinner ? "Part" : "Face"} ${place + 1}: ${faceName(face)}${isSpinner ? `, ${slices(weights[place])}` : ""}`,
  });
  const across = faces.length <= 3 ? 3 : Math.ceil(Math.sqrt(faces.length));
  const spinning = { chosen: maker.chosen, aim: maker.trials.aim, look };
  return h("div", { class: `bench ${isSpinner ? "of-spinner" : "of-die"}`, style: { "--across": across } }, [
    choices("kind", "Die or spinner", KINDS, isSpinner, (wanted) => maker.change(edit.asSpinner(draft, wanted))),
    isSpinner && wheel(draft, spinning, maker.gestures),
    choices("faces", isSpinner ? "Parts" : "Faces", faces.map(faceOption), maker.chosen, maker.gestures.choose),
    trialRow(maker, isSpinner),
  ]);
}

function trialRow({ trials: { results, isBusy }, gestures }, isSpinner) {
  const latest = results.length && !isBusy ? `You got: ${faceName(results.at(-1))}` : "";
  return h("div", { class: "trials" }, [
    button(isSpinner ? "Try a spin" : "Try a roll", gestures.spin),
    h("span", { class: "results" }, results.map((face, place) => h("span", { key: place }, token(face, isSpinner))).slice(-6)),
    h("span", { class: "unseen", role: "status" }, latest),
  ]);
}

export const settings = (maker, draft) => h("div", { class: "settings" }, [faceSettings(maker, draft), endingSettings(maker, draft)]);

function faceSettings(maker, draft) {
  const { chosen, view: { data: { limits } } } = maker;
  const [face, part, count] = [draft.faces[chosen], partName(draft), draft.faces.length];
  const points = edit.scores(face) ? face : (maker.lastPoints ?? chosen + 1);
  const kinds = [["points", points, "Points"], ["out", "out", "Pig out"], ["wipe", "wipe", "Wipe"]];
  const setFace = (shown) => maker.change(edit.withFace(draft, chosen, shown));
  const setKind = (kind) => {
    maker.lastPoints = points;
    setFace(kind === "points" ? points : kind);
  };
  const setWeight = (weight) => maker.change(edit.withWeight(draft, chosen, weight));
  const common = { refuse: maker.refuse };
  const options = kinds.map(([value, shown, words]) => ({ value, shows: [token(shown, draft.is_spinner), words] }));
  return h("section", null, [
    h("h2", null, `Tap a ${part}. What does it do?`),
    choices("does", `What this ${part} does`, options, edit.scores(face) ? "points" : face, setKind),
    edit.scores(face)
      ? h(Stepper, { ...common, key: `points-${chosen}`, label: "Points", value: face, limits: limits.points, set: setFace })
      : h("p", { class: "cost" }, COSTS[face]),
    draft.is_spinner && h(Stepper, {
      ...common,
      key: `weight-${chosen}`,
      label: "Size",
      value: draft.weights[chosen],
      limits: limits.weight,
      set: setWeight,
      note: `of ${whole(edit.totalOf(draft))} equal slices${edit.totalOf(draft) === count ? ". So it plays as a die" : ""}`,
    }),
    h("div", { class: "actions" }, [
      button(count < limits.faces[1] ? `+ Add a ${part}` : `${count} is the most`, () => maker.change(edit.withNewFace(draft), count), count < limits.faces[1]),
      button("Remove it", () => maker.change(edit.withoutFace(draft, chosen)), count > limits.faces[0], { "data-acts-once": true }),
      button("↶ Undo", () => maker.undo(), maker.history.length > 0),
    ]),
  ]);
}

function endingSettings(maker, draft) {
  const { limits, howToWin } = maker.view.data;
  const [field, label, stride] = draft.ending === "rounds" ? ["rounds", "Rounds", 1] : ["goal", "Goal", GOAL_STRIDE];
  const set = (value) => maker.change({ ...draft, [field]: value });
  return h("section", null, [
    h("h2", null, "How does the game end?"),
    choices("ending", "The ending", ENDINGS, draft.ending, (ending) => maker.change({ ...draft, ending })),
    h(Stepper, { key: field, label, value: draft[field], limits: limits[field], stride, set, refuse: maker.refuse, note: howToWin }),
  ]);
}
