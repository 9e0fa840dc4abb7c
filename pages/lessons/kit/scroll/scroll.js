// Brings the cell that it is placed in to the top of the window.

export default function setUp({ root }) {
  root.closest('[class*="st-key-cell-"]').scrollIntoView({ block: "start" });
}
