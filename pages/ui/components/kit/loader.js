// Hands each component's data to the kit of this same version, once bundle.js has installed it.

const kit = new Promise((resolve) => {
  const load = () => window.pigLab?.version === "__VERSION__" && resolve(window.pigLab.load("#ui/components/kit/kit.js"));
  addEventListener("bundle-installed", load);
  load();
});

export default async (call) => (await kit).run(call);
