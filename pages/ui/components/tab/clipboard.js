// Copies text where the browser's own `writeText` cannot.
//
// Streamlit's copy buttons and ours call this. A school network is plain HTTP, where browsers do not have
// it, and a frame on another site may not use theirs. The older way works in both, but can claim to have
// copied when it has not, so only the event that takes the text is believed.
(navigator.clipboard ??= {}).writeText = async (text) => {
  let copied = false;
  function take(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
    copied = true;
  }
  const selected = Object.assign(document.createElement("span"), { className: "unseen", textContent: "copy" });
  getSelection().selectAllChildren(document.body.appendChild(selected)); // Safari copies only with a selection
  addEventListener("copy", take, true);
  document.execCommand("copy");
  removeEventListener("copy", take, true);
  selected.remove();
  if (!copied) throw new Error("The browser did not copy.");
};
