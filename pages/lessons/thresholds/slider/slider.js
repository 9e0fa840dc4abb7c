// Redraws the figure and the chart's pointer from data already in the browser. The server hears
// of the value only once the slider rests.

import { lastTrace } from "#ui/undocumented/plotly.js";

const REST_MS = 300;

function showValue({ root, data: { stops, chart } }) {
  const input = root.querySelector("input");
  const value = input.valueAsNumber;
  const [figure, caption, height] = stops[value - 1];
  root.querySelector(".readout b").textContent = figure;
  root.querySelector(".readout span").textContent = caption;
  root.querySelector(".handle b").textContent = value;
  input.ariaValueText = `${value}: ${figure} ${caption}`;
  input.style.setProperty("--filled", `${(100 * (value - 1)) / (stops.length - 1)}%`);

  const pointer = lastTrace(chart);
  if (pointer && pointer.x[0] !== value) pointer.moveTo([value, value], [0, height ?? pointer.y[1]]);
}

export default function setUp(view) {
  const input = view.root.querySelector("input");
  const rest = view.timer(send);
  let moving = false;

  function send() {
    moving = false;
    view.press(input.valueAsNumber);
  }

  input.oninput = () => {
    rest.stop();
    moving = true;
    showValue(view);
  };
  input.onchange = input.onpointerup = () => rest.start(REST_MS);
  view.onLeave(() => moving && send());

  return (data) => {
    view.root.querySelector("label").textContent = data.label;
    input.max = data.stops.length;
    // The echo of an earlier value must not pull the slider back from under a finger.
    if (!moving) input.value = view.unheard().at(-1) ?? data.value;
    showValue(view);
  };
}
