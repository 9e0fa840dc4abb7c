// Asks for its fragment to be drawn again when its stamp goes stale.

import { unwatch, watch } from "#ui/components/watcher/socket.js";

export default function setUp(view) {
  view.onLeave(() => unwatch(view));

  return ({ stamp }, before) => {
    if (stamp !== before.stamp) watch(view, stamp, () => view.setTriggerValue("stale", stamp));
  };
}
