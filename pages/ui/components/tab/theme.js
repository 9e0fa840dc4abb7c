// Copies Streamlit's light or dark theme to <html>, where common.css picks its colours by it.
// CSS can do that alone with light-dark(), but not before Chrome 123 and Safari 17.5.

import { colourScheme, onThemeChange } from "#ui/undocumented/streamlit.js";

function copyTheme() {
  document.documentElement.dataset.theme = colourScheme();
}

onThemeChange(copyTheme);
copyTheme();
