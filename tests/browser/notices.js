// Logs each notice as it appears, in the words that tests/notices.py expects.

const NOTICES = ".notice, .banner .refusal, [data-testid=stToast], [data-testid=stAlertContentWarning], [data-testid=stAlertContentError]";
const logged = new Set();

new MutationObserver(() => {
  for (const { dataset, textContent } of document.querySelectorAll(NOTICES)) {
    const text = dataset.stoppedBy ? `Stopped by ${dataset.stoppedBy}: ${textContent}` : textContent;
    if (textContent && !logged.has(text)) console.debug(`Notice: ${text}`);
    logged.add(text);
  }
}).observe(document, { childList: true, characterData: true, subtree: true });
