// Draws the sheet, and sends each tap. The cells are one stop for Tab, and the arrows move among them.

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Scrolls the sheet, and not the page, until this cell is in view. */
function reveal(cell, cells) {
  const [inner, outer] = [cell, cells].map((one) => one.getBoundingClientRect());
  cells.scrollTo(inner.right - outer.right + outer.width / 3, inner.bottom - outer.bottom + outer.height / 3);
}

export default function setUp(view) {
  const { root } = view;
  const buttonAt = (address) => root.querySelector(`[data-address="${address}"]`);
  let current; // the address that Tab stops at

  function setTabStop(button) {
    buttonAt(current)?.setAttribute("tabindex", -1);
    button?.setAttribute("tabindex", 0);
    current = button?.dataset.address;
  }

  function showUnheard() {
    for (const { address, role } of view.unacknowledged()) {
      const cell = buttonAt(address)?.parentElement;
      if (cell) cell.className = ["unused", "group"].includes(role) ? "out struck" : "counted";
    }
  }

  root.onclick = ({ target, detail }) => {
    const button = target.closest("button");
    if (!button || detail > 1) return; // a double click would undo itself
    const { address, marks, layout, accept, reset } = button.dataset;
    if (address) setTabStop(button);
    if (address || marks) view.press({ address: address ?? marks, role: marks ? "tally" : button.value });
    else view.press({ layout, accept: accept?.split(" "), reset: !!reset });
    showUnheard();
  };

  root.onkeydown = (event) => {
    const [step, cell] = [STEPS[event.key], event.target.closest("td, th")];
    if (!step || !cell) return;
    event.preventDefault();
    const { rows } = cell.closest("table");
    let [row, column, next] = [cell.parentElement.rowIndex, cell.cellIndex, null];
    while (!next && rows[(row += step[0])] && rows[0].cells[(column += step[1])]) {
      next = rows[row].cells[column]?.querySelector("button");
    }
    if (next) setTabStop(next);
    next?.focus();
  };

  return ({ html }, before) => {
    if (html !== before.html) {
      const { scrollTop, scrollLeft } = root.querySelector(".cells") ?? {};
      const focused = root.contains(document.activeElement) && document.activeElement;
      root.innerHTML = html;
      const [cells, asked] = [".cells", ".asked"].map((part) => root.querySelector(part));
      if (asked && !focused) reveal(asked, cells);
      else cells.scrollTo(scrollLeft ?? 0, scrollTop ?? 0);
      setTabStop(buttonAt(current) ?? root.querySelector("[data-address]"));
      if (focused) (buttonAt(focused.dataset.address) ?? buttonAt(current))?.focus({ preventScroll: true });
    }
    showUnheard();
  };
}
