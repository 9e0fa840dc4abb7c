// Runs a stage: its controls, the playing of its trials, and the scene that draws each frame.

import { Controls } from "#ui/components/stage/controls.js";
import { showGoal } from "#ui/components/stage/goal.js";
import { Player } from "#ui/components/stage/player.js";
import { flat, tag, whole } from "#ui/components/stage/svg.js";
import { write } from "#ui/components/kit/text.js";
import { render } from "#ui/vendor/preact.js";

const [WIDE, NARROW] = [1000, 360]; // the widths that scenes draw for
const NARROW_BELOW = 620; // pixels
const LONGEST_STEP = 100; // ms. After a stall, the trial carries on where it was
const [RETRY_MS, SCROLL_TRIES] = [300, 3];
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class StageView {
  constructor(view) {
    this.view = view;
    this.part = (name) => view.root.querySelector(name);
    this.player = new Player((trial) => this.scene.seconds(trial));
    this.controls = new Controls(view, (dragged) => {
      if (dragged) this.player.skip();
      this.drawSoon();
    });

    this.scrollTimer = view.timer(() => this.scrollBelow());
    for (const type of ["wheel", "touchmove", "keydown"]) view.listen(window, type, () => this.triesLeft < SCROLL_TRIES && this.scrollTimer.stop(), { passive: true });

    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.narrow = contentRect.width < NARROW_BELOW;
      this.drawSoon();
    });
    sizes.observe(view.root);
    view.onLeave(() => {
      sizes.disconnect();
      cancelAnimationFrame(this.request);
    });
  }

  async update(data) {
    // Wait only for a new scene. A press that `data` includes must show in the controls at once,
    // or the next one would start from the value before it.
    const scene = data.scene === this.data?.scene ? this.scene : await import(data.scene);
    if (data !== this.view.data) return; // newer data is on its way through here
    const [first, grown] = [!this.data, data.below && data.below !== this.data?.below];
    Object.assign(this, { data, scene });
    this.narrow ??= this.view.root.clientWidth < NARROW_BELOW;
    if (grown) this.passesFocus = Boolean(this.part(".reward:focus-visible"));
    const hadButtons = this.part(".presses").hasChildNodes();
    this.controls.update(data.controls);
    const gainedButtons = !hadButtons && this.part(".presses").hasChildNodes() && !grown;
    this.player.load(data.reel);
    const still = first && !data.reel?.autoplay;
    if (still || reducedMotion.matches) this.player.skip();
    write(this.part(".note"), data.note);
    if (still) this.said = data.says;
    this.draw();
    if ((first || gainedButtons) && data.scroll) scrollTo(this.view.root);
    else if (grown) {
      this.triesLeft = SCROLL_TRIES;
      this.scrollTimer.start(RETRY_MS);
    }
  }

  /** Scrolls to the container below, and retries: it arrives after the stage, and may still move. */
  scrollBelow() {
    const below = document.querySelector(`.st-key-${this.data.below} p`)?.closest(`.st-key-${this.data.below}`);
    if (!below) return this.data.below && this.scrollTimer.start(RETRY_MS);
    if (below.contains(document.activeElement)) return; // the student has got there first
    if (this.passesFocus) focusHeadingBefore(below);
    if (this.data.scroll) return scrollTo(below, reducedMotion.matches ? "instant" : "smooth");
    scrollTo(below, "instant", "start");
    if (--this.triesLeft > 0) this.scrollTimer.start(2 * RETRY_MS);
  }

  drawSoon() {
    this.request ??= requestAnimationFrame((now) => {
      this.request = null;
      this.player.advance(Math.min(now - (this.lastTime ?? now), LONGEST_STEP));
      this.lastTime = this.player.busy ? now : null;
      if (this.data) this.draw();
    });
  }

  draw() {
    const { data, scene, narrow, player, controls } = this;
    const [width, height] = narrow ? [NARROW, data.heights[1]] : [WIDE, data.heights[0]];
    const frame = { narrow, width, height, values: controls.values(), ...player.frame() };
    if (!player.busy) this.description = scene.describe?.(data.picture, frame);
    render(picture(scene.default(data.picture, frame), frame, this.description ?? data.says), this.part(".drawing"));
    write(this.part(".task"), data.task.replace(/{(\w+)}/g, (_, name) => frame.values[name]));

    const [coming, { classList, dataset }] = [controls.trialsComing(), this.view.root];
    const atRest = player.busy || coming ? "" : String(frame.count);
    write(this.part(".coming"), coming ? `+${whole(coming)}` : "");
    classList.toggle("shaking", frame.pouring || (coming > 0 && !player.busy));
    if (dataset.trials !== atRest) dataset.trials = atRest;
    if (player.busy) return this.drawSoon();

    controls.describe(this.description);
    // Only now, so that no tick comes before its trial.
    if (data.goal !== this.goal) showGoal(this.part(".goal-strip"), (this.goal = data.goal));
    if (data.says !== this.said) write(this.part(".unseen"), (this.said = data.says));
  }
}

/** The `svg` for a scene's layers. A screen reader gets it as one image, unless it has parts to mark. */
function picture(layers, { width, height }, label) {
  const groups = layers.map((layer) => {
    const shapes = flat(layer);
    return tag("g", { "aria-hidden": !shapes.some(({ props }) => "data-mark" in props) }, shapes);
  });
  const role = groups.every(({ props }) => props["aria-hidden"]) ? "img" : "group";
  return tag("svg", { viewBox: `0 0 ${width} ${height}`, role, "aria-label": label }, groups);
}

/** Takes the keyboard to what a goal's reward has opened. */
function focusHeadingBefore(element) {
  const isBefore = (heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
  const heading = [...document.querySelectorAll("h2")].filter(isBefore).at(-1);
  if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
}

function scrollTo(element, behavior, block = "nearest") {
  if (!document.querySelector("[role=dialog]")) element.scrollIntoView({ block, behavior });
}

export default function setUp(view) {
  const stage = new StageView(view);
  return (data) => stage.update(data);
}
