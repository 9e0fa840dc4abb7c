// The browser's half of presses.py: keep each press until the server says that it was heard.

const outbox = (() => {
  let presses = memory.get("presses") ?? [];
  let last = presses.at(-1)?.number ?? 0;
  let sent = 0; // the last number that has gone out on this connection

  function keep(kept) {
    presses = kept;
    memory.set("presses", kept.filter(({ spare }) => !spare));
  }

  // A component's own trigger redraws only its fragment. The page's redraws everything.
  function deliver(by = page) {
    sent = last;
    by.setTriggerValue("presses", { session: page.data.session, presses });
  }

  function add({ data: { to } }, value, spare) {
    if (presses.length < page.data.mostWaiting) {
      keep([...presses, { number: ++last, to, value, spare }]);
    } else {
      banner.say("Too many presses are waiting for the connection, so that one did not count.");
    }
  }

  return {
    add,
    deliver,
    press(component, value, spare = false) {
      add(component, value, spare);
      if (!line.isReady()) return;
      deliver(presses.every(({ to }) => to === component.data.to) ? component : page);
    },
    // The presses of a component that its data does not show yet.
    unheard: ({ data }) =>
      presses.filter(({ to, number }) => to === data.to && number > data.heard).map(({ value }) => value),
    heard: (number) => keep(presses.filter((press) => press.number > number)),
    isEmpty: () => !presses.length,
    hasUnsent: () => presses.length > 0 && last > sent,
    markUnsent: () => (sent = 0),
    clear: () => keep([]),
  };
})();
