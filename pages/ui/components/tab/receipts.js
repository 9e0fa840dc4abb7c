// Acts on the receipt that ends each run, and then lets go whatever was waiting for it.

import * as outbox from "#ui/components/kit/outbox.js";
import { isReady, page, setEnded } from "#ui/components/kit/session.js";
import * as clicks from "#ui/components/tab/clicks.js";
import * as connection from "#ui/components/tab/connection.js";
import { storage } from "#ui/components/tab/storage.js";
import { isIdle, onRunChange } from "#ui/undocumented/streamlit.js";

let heard = 0;

export const newSession = () => (heard = 0);

export function receive(receipt) {
  if (receipt.session !== page.data.session) return;
  if (receipt.heard > heard) connection.pressHeard();
  outbox.heard((heard = receipt.heard));
  storage.carryOut(receipt.writes);
  dispatchEvent(new Event("tab-written"));
  if (receipt.page) setEnded(receipt.page);
  catchUp();
}

function catchUp() {
  if (!isIdle() || !isReady()) return;
  if (!outbox.isEmpty()) outbox.deliverIfIdle();
  else setTimeout(() => isIdle() && clicks.release());
}

onRunChange(catchUp);
