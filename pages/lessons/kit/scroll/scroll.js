// Brings the cell that it is placed in to the top of the window.
export default function ({ parentElement }) {
  parentElement.closest('[class*="st-key-cell-"]').scrollIntoView({ block: "start" });
}
