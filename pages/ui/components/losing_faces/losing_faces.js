// Shows each tick at once, ahead of the server. A face that cannot change says why.

export default function setUp(view) {
  const [faces, status] = ["div", "[role=status]"].map((part) => view.root.querySelector(part));

  function showTicks() {
    const inputs = [...faces.querySelectorAll("input")];
    inputs.forEach((input, place) => (input.checked = view.data.losing.includes(place + 1)));
    for (const { face, loses } of view.unacknowledged()) {
      if (inputs[face - 1]) inputs[face - 1].checked = loses;
    }
  }

  faces.onchange = ({ target }) => {
    const locked = !view.unacknowledged().length && view.data.locked[target.value];
    status.textContent = locked || "";
    if (!locked) view.press({ face: Number(target.value), loses: target.checked });
    showTicks();
  };

  return (data, before) => {
    if (data.html !== before.html) {
      faces.innerHTML = data.html;
      status.textContent = "";
    }
    showTicks();
  };
}
