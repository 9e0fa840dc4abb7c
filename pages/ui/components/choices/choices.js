// Radio buttons whose choice is a press, so that it reaches the server before any later one.

export default function setUp({ root, press, unacknowledged }) {
  root.onchange = ({ target }) => press(Number(target.value));

  return (data, before) => {
    if (data.html !== before.html) root.innerHTML = data.html;
    const chosen = unacknowledged().at(-1) ?? data.chosen;
    root.querySelectorAll("input").forEach((input, place) => (input.checked = place === chosen));
  };
}
