// Runs before the first paint, and looks after the page until Python takes over.
(() => {
  // PyScript opens two databases as it starts, and never starts where that is denied.
  // This stand-in answers every request at once and keeps nothing.
  const request = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess?.({ target: pending }));
    return pending;
  };
  const store = new Proxy({}, { get: () => () => request([]) });
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const indexedDB = { open: () => request(database), databases: async () => [] };
  Object.defineProperty(window, "indexedDB", { value: indexedDB, configurable: true });

  // Clicks made before Python is up wait here, and Python takes them in order.
  const intents = [];
  const waiting = new AbortController();
  const listen = (type, listener) =>
    document.addEventListener(type, listener, { capture: true, signal: waiting.signal });

  const keepFocus = () => {
    const usable = (element) =>
      element.getClientRects().length &&
      getComputedStyle(element).visibility === "visible" &&
      !element.closest("[inert]");
    if (document.activeElement !== document.body && usable(document.activeElement)) return;
    [...document.querySelectorAll("[autofocus], [data-refuge]")].find(usable)?.focus();
  };

  listen("click", ({ target }) => {
    const control = target.closest?.("[data-click]");
    if (!control) return;
    intents.push(control.dataset.click);
    control.toggleAttribute("data-waiting", true);
  });
  listen("toggle", keepFocus);
  listen("close", () => {
    for (const element of document.querySelectorAll("[inert]")) element.inert = false;
    keepFocus();
  });

  window.parlourBoot = {
    handOver() {
      waiting.abort();
      return intents;
    },
  };
})();
