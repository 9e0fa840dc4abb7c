// Streamlit's charts leave Plotly on `window`. A copy of our own would be megabytes more to load.

// Pinned by test_the_notebook_prints_with_its_charts.
export const isPlotlyLoaded = () => Boolean(window.Plotly);
