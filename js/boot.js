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
  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape") document.querySelector("dialog[open] [type=submit]")?.click();
  });
  listen("toggle", keepFocus);
  listen("close", () => {
    for (const element of document.querySelectorAll("[inert]")) element.inert = false;
    keepFocus();
  });

  // A download can fail in silence, so a long wait is reported too. It carries on all the same.
  const PATIENCE_MS = 20_000;
  const retry = Object.assign(document.createElement("button"), { textContent: "Retry" });
  const say = (message) => {
    const notice = document.getElementById("notice");
    if (!notice) return addEventListener("DOMContentLoaded", () => say(message));
    notice.firstElementChild.textContent = message;
    notice.hidden = !message;
    if (message) notice.append(retry);
    else retry.remove();
  };
  const stall = setTimeout(say, PATIENCE_MS, "The game is taking a long time to load.");
  const fail = () => {
    clearTimeout(stall);
    const started = document.documentElement.hasAttribute("data-ready");
    say(started ? "Python has stopped, and this game with it." : "The game could not start.");
  };
  const failOn = (type) => addEventListener(type, fail, { capture: true, signal: waiting.signal });
  ["error", "unhandledrejection"].forEach(failOn);

  // A reload alone would take a damaged file from the cache again.
  retry.onclick = async () => {
    retry.textContent = "Retrying…";
    const options = { cache: "reload", signal: AbortSignal.timeout(5000) };
    const files = [...document.querySelectorAll("link[rel$=preload]")];
    await Promise.allSettled(files.map(({ href }) => fetch(href, options)));
    location.reload();
  };

  window.parlourBoot = {
    fail,
    handOver() {
      waiting.abort();
      clearTimeout(stall);
      say("");
      return intents;
    },
  };
})();
