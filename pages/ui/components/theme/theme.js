// Copies Streamlit's light or dark theme to <html>, where common.css picks its colours by it.
// CSS can do that alone with light-dark(), but not before Chrome 123 and Safari 17.5.

const app = document.querySelector(".stApp");

function copyTheme() {
  document.documentElement.dataset.theme = getComputedStyle(app).colorScheme;
}

new MutationObserver(copyTheme).observe(app, { attributeFilter: ["class"] });

export default copyTheme;
