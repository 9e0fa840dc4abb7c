// Streamlit's charts leave Plotly on `window`. A copy of our own would be megabytes more to load.

// Pinned by test_the_notebook_prints_with_its_charts.
export const isPlotlyLoaded = () => Boolean(window.Plotly);

// The last trace of the chart in the container with this key, once it is drawn. Changing it here
// follows a drag, which a trip to the server cannot.
// Pinned by test_the_figure_and_the_chart_follow_the_drag.
export function lastTrace(key) {
  const plot = document.querySelector(`.st-key-${key} .js-plotly-plot`);
  if (!plot?.data?.length) return null;
  const { x, y } = plot.data.at(-1);
  return { x, y, moveTo: (x, y) => window.Plotly.restyle(plot, { x: [x], y: [y] }, plot.data.length - 1) };
}
