// Runs the maker: the draft with any changes that are on their way, undoing, and trial spins.

import { faceAt, totalOf, withEdge } from "#invent/maker/draft.js";
import { bench, settings } from "#invent/maker/panels.js";
import { h, render } from "#ui/vendor/preact.js";

const SPIN_MS = 1100; // as in maker.css
const FEW_DRAWS = 3;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const dieOf = ({ faces, weights, is_spinner: isSpinner }) => [faces, weights, isSpinner];

class Maker {
  chosen = 0; // the place of the face that is being changed
  history = [];
  dragged = null; // the draft, while an edge is held
  refusal = ""; // of a number that was typed
  draws = [];
  trials = { aim: 0, results: [], isBusy: false };

  gestures = {
    choose: (place) => {
      Object.assign(this, { chosen: place, lastPoints: null, refusal: "" });
      this.draw();
    },
    drag: (place, turn) => {
      Object.assign(this, { chosen: place, dragged: withEdge(this.draft, place, turn, this.view.data.limits.weight) });
      this.draw();
    },
    drop: () => {
      const { dragged } = this;
      this.dragged = null;
      if (dragged) this.change(dragged);
    },
    spin: () => this.spin(),
  };

  refuse = (reason) => {
    this.refusal = reason;
    this.draw();
  };

  constructor(view) {
    this.view = view;
    this.landing = view.timer(() => this.land());
  }

  get draft() {
    return this.view.unacknowledged().at(-1) ?? this.view.data.draft;
  }

  change(draft, chosen = this.chosen) {
    Object.assign(this, { chosen, refusal: "" });
    if (!isSame(draft, this.draft)) {
      this.history.push([this.draft, Math.min(chosen, this.draft.faces.length - 1)]);
      this.view.press(draft);
    }
    this.draw();
  }

  undo() {
    const [draft, chosen] = this.history.pop();
    Object.assign(this, { chosen, refusal: "" });
    this.view.press(draft);
    this.draw();
  }

  /** Stops the arrow, or the die, where the server's next draw says. */
  spin() {
    const { draft, trials } = this;
    if (trials.isBusy) this.land();
    if (this.draws.length <= FEW_DRAWS) this.view.press(draft, { optional: true }); // its answer brings more
    if (!this.draws.length) return this.refuse("Waiting for the connection. Try again in a moment.");
    const slice = Math.floor(this.draws.pop() * totalOf(draft));
    const aim = Math.ceil(trials.aim) + 2 + (slice + 0.5) / totalOf(draft);
    Object.assign(trials, { aim, isBusy: true, coming: draft.faces[faceAt(draft, slice)] });
    this.landing.start(draft.is_spinner && !reducedMotion.matches ? SPIN_MS : 0);
    this.draw();
  }

  land() {
    if (this.trials.isBusy) this.trials.results.push(this.trials.coming);
    this.trials.isBusy = false;
    this.draw();
  }

  draw() {
    const draft = this.dragged ?? this.draft;
    if (!isSame(dieOf(draft), this.die)) Object.assign(this.trials, { results: [], isBusy: false });
    this.die = dieOf(draft);
    this.chosen = Math.min(this.chosen, draft.faces.length - 1);
    const advice = h("p", { class: "advice", role: "status" }, this.refusal || this.view.data.problem);
    render([bench(this, draft), settings(this, draft), advice], this.view.root);
  }
}

export default function setUp(view) {
  const maker = new Maker(view);
  return (data, before) => {
    if (!isSame(data.draws, before.draws)) maker.draws = [...data.draws];
    maker.draw();
  };
}
