// Any press brings the board to the end of what it is playing. The press then counts if the control
// that it fell on is still there, and never for one that has only just taken its place.
(() => {
  const CONTROL = "[data-click]:not([inert] *)";
  let pressed;

  const identity = (target) => {
    const control = target.closest?.(CONTROL);
    return control && (control.dataset.key ?? control.dataset.name ?? control.dataset.click);
  };

  function hurry(target, byKey) {
    const stage = document.querySelector("#playback[data-playing]");
    pressed = stage && { control: identity(target), byKey };
    stage?.dispatchEvent(new Event("skip", { bubbles: true }));
    dispatchEvent(new CustomEvent("hurry", { detail: { skipped: Boolean(stage) } }));
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("pointerdown", ({ target }) => hurry(target, false));
  // The end may have brought a dialog, which keeps the focus.
  listen("mousedown", (event) => pressed && event.target.closest("[inert]") && event.preventDefault());
  listen("keydown", ({ target, key }) => {
    hurry(target, true);
    if (key !== "Enter" && key !== " ") pressed = null;
  });
  listen("click", (event) => {
    const byKey = !event.detail;
    if (byKey && !pressed?.byKey) hurry(event.target, true); // a screen reader presses nothing first
    const meant = pressed?.byKey === byKey && pressed;
    pressed = null;
    if (!meant || meant.control === identity(event.target)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const controls = [...document.querySelectorAll(CONTROL)];
    controls.find((control) => identity(control) === meant.control)?.click();
  });
})();
