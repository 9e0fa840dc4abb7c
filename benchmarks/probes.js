// Timings taken inside the page, for browser.py and chromebook.py.

performance.setResourceTimingBufferSize(5000);

const traffic = { messages: 0, bytes: 0 };
window.WebSocket = class extends WebSocket {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => (traffic.bytes += data.byteLength ?? data.size));
  }

  send(data) {
    traffic.messages++;
    super.send(data);
  }
};

const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

// The time from a click until a change in each of these elements has been painted.
window.timeClick = (button, results) => {
  const changes = results.map(([selector, property]) => new Promise((done, fail) => {
    setTimeout(fail, 5000, new Error("The click had no effect."));
    const read = () => {
      const element = document.querySelector(selector);
      return element[property] ?? element.getAttribute(property);
    };
    const before = read();
    const observer = new MutationObserver(() => {
      if (read() === before) return;
      observer.disconnect();
      painted().then(() => done(performance.now() - start));
    });
    observer.observe(document.body, { attributes: true, childList: true, characterData: true, subtree: true });
  }));
  const start = performance.now();
  document.querySelector(button).click();
  return Promise.all(changes);
};

const isShown = (selector) => [...document.querySelectorAll(selector)].some((one) => one.checkVisibility({ visibilityProperty: true }));
const hasWords = () => [...document.querySelectorAll("h1, p")].some((one) => one.textContent && one.checkVisibility());

// In milliseconds: when an element was first painted, when any words were, and the longest gap in those.
window.timeArrival = async (selector) => {
  let [word, worded, blank] = [null, null, 0];
  for (let ready = false; !ready; ) {
    await new Promise((done) => setTimeout(done, 20));
    ready = isShown(selector);
    if (hasWords()) word ??= performance.now();
    if (hasWords() || worded === null) worded = word && performance.now();
    else blank = Math.max(blank, performance.now() - worded);
  }
  await painted();
  return [performance.now(), word ?? performance.now(), blank];
};

// The frames a second in which the stage's picture changed, from the first change until `over`.
async function framesASecond(control, over, eachFrame = () => {}) {
  const [picture, times] = [control.closest(".lesson-stage").querySelector("svg"), []];
  let changed = false;
  new MutationObserver(() => (changed = true)).observe(picture, { attributes: true, characterData: true, childList: true, subtree: true });
  while (!over(times.length)) {
    eachFrame();
    await new Promise(requestAnimationFrame);
    if (changed) times.push(performance.now());
    changed = false;
  }
  return (1000 * (times.length - 1)) / (times.at(-1) - times[0]);
}

window.timePour = (button) => {
  button.click();
  return framesASecond(button, (frames) => frames > 1 && button.closest(".lesson-stage").dataset.trials);
};

// To and fro, a stop in each frame. It also gives the messages that this sent to the server.
window.timeDrag = async (slider) => {
  const [before, span] = [traffic.messages, slider.max - slider.min];
  let moves = 0;
  const rate = await framesASecond(slider, () => moves >= 100, () => {
    slider.value = Number(slider.min) + Math.abs((moves++ % (2 * span)) - span);
    slider.dispatchEvent(new Event("input"));
  });
  return [rate, traffic.messages - before];
};

window.downloaded = () => {
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const total = (size) => files.reduce((sum, file) => sum + file[size], traffic.bytes);
  return [total("transferSize"), total("decodedBodySize")];
};
