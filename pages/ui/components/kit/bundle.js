// Installs the scripts and styles that bundle.py sends, or refreshes a tab that already runs others.
// A fresh page takes whichever bundle comes first, so refreshing cannot become a loop.

const VERSION = "__VERSION__";
const PAUSE_MS = 1000;

export default async function install({ data }) {
  const unzipped = new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { scripts, styles } = await new Response(unzipped).json();
  if (window.pigLab?.version === VERSION) return;
  // Scripts from before there were bundles have no version, but always add this element.
  if (window.pigLab || document.querySelector("body > .banner")) return refreshWhenTypingPauses();

  // In the body, they overrule the styles that Streamlit adds to the head.
  document.body.append(Object.assign(document.createElement("style"), { textContent: styles }));
  window.pigLab = { version: VERSION, load: makeImporter(scripts) };
  dispatchEvent(new Event("bundle-installed"));
}

/**
 * Make an `import()` that knows the scripts by their names. An import map would, but most browsers
 * ignore one that is added this late. A script's address is in its importers' text, so no cycle can work.
 */
function makeImporter(scripts) {
  const urls = {};
  function urlOf(name) {
    if (urls[name]) return urls[name];
    const linked = scripts[name]
      .replace(/\b(from|import) "(#.+?)"/g, (_, keyword, imported) => `${keyword} "${urlOf(imported)}"`)
      .replace(/\bimport\(/g, "pigLab.load(");
    const blob = new Blob([linked, `\n//# sourceURL=${name.slice(1)}`], { type: "text/javascript" });
    const href = URL.createObjectURL(blob);
    // Otherwise the browser would read one level of imports at a time.
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    return (urls[name] = href);
  }
  return (name) => import(urlOf(name));
}

let pause;

function refreshWhenTypingPauses() {
  clearTimeout(pause);
  pause = setTimeout(() => location.reload(), PAUSE_MS);
  addEventListener("input", refreshWhenTypingPauses, true);
}
