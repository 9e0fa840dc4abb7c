// Shows frames one after another, each after its own pause. Frames are told apart by their `at`.

const [QUICK_MS, CATCH_UP_MS] = [200, 700]; // in a hurry: for one frame, and for all that wait

export class Playback {
  /** Calls `onShow` with each frame, and the one before it. */
  constructor(view, onShow) {
    this.onShow = onShow;
    this.shown = {};
    this.waiting = [];
    this.timer = view.timer(() => this.advance());
    view.listen(document, "visibilitychange", () => this.resume());
  }

  /** Queues new frames. They may follow those that wait, or begin with some that have been shown. */
  enqueue(frames) {
    const known = [this.shown, ...this.waiting];
    const joins = known.findIndex(({ at }) => at === frames[0].at);
    const reached = frames.findIndex(({ at }) => at === this.shown.at);
    const [now, ...waiting] = joins < 0 ? frames.slice(Math.max(reached, 0)) : [...known.slice(0, joins), ...frames];
    this.waiting = waiting;
    this.show(now);
    this.advance();
  }

  show(frame) {
    const before = this.shown;
    this.shown = frame;
    if (frame.at !== before.at) this.since = performance.now();
    this.onShow(frame, before);
  }

  /** Shows the frames that are due. One with no pause is a person's move, which hurries those before it. */
  advance() {
    if (!this.waiting.length || document.hidden) return this.timer.stop();
    const hurry = this.waiting.some(({ pause }) => !pause);
    const pause = hurry ? Math.min(QUICK_MS, CATCH_UP_MS / this.waiting.length ** 2) : this.waiting[0].pause;
    const left = this.since + pause - performance.now();
    if (left > 0) return this.timer.start(left);
    this.show(this.waiting.shift());
    this.advance();
  }

  resume() {
    this.since = performance.now();
    this.advance();
  }
}
