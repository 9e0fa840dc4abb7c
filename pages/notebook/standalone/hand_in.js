// Replaces each table of numbers with its chart, as a picture that scales to any paper.
async function draw(place) {
  const { data, layout } = JSON.parse(place.dataset.figure);
  const size = { width: 660, height: 270 };
  const margin = { l: 70, r: 20, t: 30, b: 50 };
  const src = await Plotly.toImage({ data, layout: { ...layout, ...size, margin } }, { format: "svg", ...size });
  const picture = Object.assign(new Image(), { src, alt: place.previousElementSibling.textContent });
  await picture.decode();
  place.replaceChildren(picture);
}

window.chartsDrawn = Promise.allSettled([...document.querySelectorAll(".chart")].map(draw));
