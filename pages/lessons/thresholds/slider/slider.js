// Redraws the figure and the chart's pointer from data already in the browser. The server hears
// of the value only once the slider rests.

const REST_MS = 300;

const sliders = new WeakMap();

function draw(root, { stops, chart }) {
  const input = root.querySelector("input");
  const value = input.valueAsNumber;
  const [figure, caption, height] = stops[value - 1];
  root.querySelector(".readout b").textContent = figure;
  root.querySelector(".readout span").textContent = caption;
  root.querySelector(".handle b").textContent = value;
  input.ariaValueText = `${value}: ${figure} ${caption}`;
  input.style.setProperty("--filled", `${(100 * (value - 1)) / (stops.length - 1)}%`);

  // Streamlit's chart leaves Plotly on `window`. That is undocumented, so a browser test pins it.
  const plot = document.querySelector(`.st-key-${chart} .js-plotly-plot`);
  const pointer = plot?.data?.at(-1);
  if (!pointer || pointer.x[0] === value) return;
  const moved = { x: [[value, value]], y: [[0, height ?? pointer.y[1]]] };
  window.Plotly.restyle(plot, moved, plot.data.length - 1);
}

export default function (component) {
  const { data, parentElement } = component;
  const root = parentElement.querySelector(".live");
  root.hidden = false;
  const input = root.querySelector("input");
  if (!sliders.has(root)) sliders.set(root, { moving: false });
  const state = sliders.get(root);

  root.querySelector("label").textContent = data.label;
  input.max = data.stops.length;
  // The echo of an earlier value must not pull the slider back from under a finger.
  if (!state.moving) input.value = tab.unheard(component).at(-1) ?? data.value;

  const rest = () => {
    clearTimeout(state.timer);
    state.timer = setTimeout(() => {
      state.moving = false;
      tab.press(component, input.valueAsNumber);
    }, REST_MS);
  };
  input.oninput = () => {
    clearTimeout(state.timer);
    state.moving = true;
    draw(root, data);
  };
  input.onchange = input.onpointerup = rest;
  draw(root, data);
}
