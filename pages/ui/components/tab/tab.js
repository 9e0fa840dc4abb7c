// Hands the saved work to each new session. The other scripts here last as long as the browser tab.

import * as outbox from "#ui/components/kit/outbox.js";
import { setPage } from "#ui/components/kit/session.js";
import "#ui/components/tab/clipboard.js";
import "#ui/components/tab/connection.js";
import "#ui/components/tab/double_click.js";
import "#ui/components/tab/focus.js";
import * as storage from "#ui/components/tab/storage.js";
import "#ui/components/tab/translation.js";
import "#ui/components/tab/waiting.js";

const RETRY_MS = 1000;

let session;

export default function setUp(view) {
  const retry = view.timer(handOver);

  function handOver() {
    storage.report();
    retry.start(RETRY_MS);
  }

  return (data) => {
    setPage(view);
    if (data.session !== session) {
      session = data.session;
      storage.newSession();
      outbox.newSession();
    }
    if (!data.loaded) return handOver();
    if (storage.noteLoaded(data.fragmentId)) retry.stop();
    else retry.start(RETRY_MS);
  };
}
