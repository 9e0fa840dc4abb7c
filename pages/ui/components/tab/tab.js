// The browser's half of tab.py. Other components reach it as `tab`.

const RETRY_MS = 1000;

let retry;
let heard = 0;

// Asking for a page while one is on its way would cut that short, so these wait for a rest.
function catchUp() {
  if (!isIdle() || !line.isReady()) return;
  if (outbox.hasUnsent()) outbox.deliver();
  else setTimeout(() => isIdle() && clicks.release());
}

onAppChange("script", catchUp);

const tab = {
  press: outbox.press,
  unheard: outbox.unheard,
  say: banner.say,
  save: storage.write,

  // Typing can change anything on the page. `later` is for a box that has just left it.
  typed(component, value, { spare, later }) {
    outbox.add(component, value, spare);
    if (later) setTimeout(catchUp);
    else if (line.isReady()) outbox.deliver();
  },

  receive(receipt) {
    if (receipt.session !== page.data.session) return;
    if (receipt.heard > heard) line.pressHeard();
    outbox.heard((heard = receipt.heard));
    storage.carryOut(receipt.writes);
    dispatchEvent(new Event("tab-written"));
    if (receipt.page) line.pageEnded(receipt.page);
    catchUp();
  },
};

export default function (component) {
  if (component.data.session !== page?.data.session) {
    heard = 0;
    storage.newSession();
    outbox.markUnsent();
  }
  page = component;
  window.tab = tab;

  clearInterval(retry);
  if (page.data.loaded) {
    storage.handedOver();
  } else {
    storage.report();
    retry = setInterval(storage.report, RETRY_MS);
  }
}
