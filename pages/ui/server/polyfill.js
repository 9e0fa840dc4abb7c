// Streamlit calls this as it loads, and is blank without it. It came with Chrome 122, Firefox 131 and Safari 18.4.
Object.getPrototypeOf(Object.getPrototypeOf([].keys())).toArray ??= function () {
  return [...this];
};
