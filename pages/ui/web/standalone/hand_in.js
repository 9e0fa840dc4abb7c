// Replaces each table of numbers with its chart, as a picture that scales to any paper.
for (const place of document.querySelectorAll(".chart")) {
  const { data, layout } = JSON.parse(place.dataset.figure);
  const size = { width: 660, height: 270 };
  const margin = { l: 70, r: 20, t: 30, b: 50 };
  Plotly.toImage({ data, layout: { ...layout, ...size, margin } }, { format: "svg", ...size }).then((src) => {
    const alt = place.previousElementSibling.textContent;
    place.replaceChildren(Object.assign(new Image(), { src, alt }));
  });
}
