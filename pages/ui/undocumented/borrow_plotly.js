// Run in a frame, this lends it the Plotly that Streamlit's charts leave on the app's `window`.
// Pinned by test_the_notebook_prints_with_its_charts.
window.Plotly = parent.Plotly;
