// Acts on the receipt that ends each run, and then lets go whatever was waiting for it.

import { sayRefused } from "#ui/components/kit/banner.js";
import * as outbox from "#ui/components/kit/outbox.js";
import * as requests from "#ui/components/kit/requests.js";
import { isReady, page, setEnded } from "#ui/components/kit/session.js";
import * as connection from "#ui/components/tab/connection.js";
import * as storage from "#ui/components/tab/storage.js";
import { isIdle, onRunChange } from "#ui/undocumented/streamlit.js";

let latest = {};
let refusalsSaid = 0;

function explainRefusals({ session, refused, reasons }) {
  if (session !== latest.session) refusalsSaid = 0;
  if (refused <= refusalsSaid) return;
  sayRefused([...new Set(reasons.slice(refusalsSaid - refused))].join(" "));
  refusalsSaid = refused;
}

function receive(receipt) {
  if (receipt.session !== page.data.session) return;
  if (receipt.acknowledged !== latest.acknowledged) connection.noteProgress();
  explainRefusals(receipt);
  latest = receipt;
  outbox.acknowledge(receipt.acknowledged);
  storage.carryOut(receipt.writes);
  dispatchEvent(new Event("tab-written"));
  if (receipt.page) setEnded(receipt.page);
  catchUp();
}

function catchUp() {
  if (!isIdle() || !isReady()) return;
  if (outbox.isEmpty()) setTimeout(requests.release);
  else outbox.deliverIfIdle();
}

onRunChange(catchUp);

export default function setUp() {
  return receive;
}
