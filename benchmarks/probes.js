// Timings taken inside the page, for browser.py.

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

window.timeDrag = async () => {
  const slider = document.querySelector("#live-slider");
  const plot = document.querySelector(".st-key-curve .js-plotly-plot");
  const [times, before] = [[], traffic.messages];
  for (let value = 1; value <= 100; value++) {
    const start = performance.now();
    slider.value = value;
    slider.dispatchEvent(new Event("input"));
    await painted();
    if (plot.data.at(-1).x[0] !== value) throw new Error("The chart did not follow.");
    times.push(performance.now() - start);
  }
  return [times, traffic.messages - before];
};

window.downloaded = () => {
  const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
  const total = (size) => files.reduce((sum, file) => sum + file[size], traffic.bytes);
  return [total("transferSize"), total("decodedBodySize")];
};
