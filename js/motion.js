// Shows what a patch changed. Things are measured before it, and again in the frame after it, when
// the browser has to lay the page out anyway; the difference is played by its own animations.
// docs/boards.md has the attributes, and parlour/table/stage.py writes those of #playback.
(() => {
  const EASE = "cubic-bezier(0.3, 0.1, 0.2, 1)";
  const THINGS = "[data-key], [data-count]";

  const running = new Set();
  let before, dropped;

  const stage = () => ({ ...document.getElementById("playback")?.dataset });
  const nameOf = ({ dataset }) => dataset.key ?? `count ${dataset.count}`;
  const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const offset = (from, to) => centre(from).map((at, axis) => at - centre(to)[axis]);
  const size = (box) => Math.max(box.width, box.height);

  function survey() {
    const things = new Map();
    for (const element of document.querySelectorAll(`#screen :is(${THINGS})`)) {
      const box = element.getBoundingClientRect();
      if (!box.width || !element.offsetWidth) continue;
      things.set(nameOf(element), {
        element,
        box,
        width: element.offsetWidth,
        height: element.offsetHeight,
        parent: element.parentElement,
        style: element.getAttribute("style"),
        value: element.dataset.value ?? element.textContent,
      });
    }
    return things;
  }

  // The element that a thing, or a zone that holds it, names in `data-from` or `data-to`.
  const selectorOf = (element, end) => element.closest(`[data-${end}]`)?.dataset[end];
  const find = (selector) => (selector ? document.querySelector(selector) : null);

  function play(animations, details) {
    const stop = () => {
      running.delete(motion);
      animations.forEach((each) => each.cancel());
      details.copy?.remove();
    };
    const motion = { ...details, stop };
    running.add(motion);
    animations[0].onfinish = stop;
  }

  // A copy travels in the top layer, where nothing clips or covers it. It stays a child of the
  // thing's parent, so the same styles reach it.
  function copyOf(element) {
    const copy = element.cloneNode(true);
    for (const each of [copy, ...copy.querySelectorAll(THINGS)])
      for (const name of ["id", "data-key", "data-count"]) each.removeAttribute(name);
    copy.classList.add("in-flight");
    return Object.assign(copy, { popover: "manual", inert: true, ariaHidden: "true" });
  }

  // Each change of the tree between two of these would cost a pass of styles and layout.
  function lift(motions) {
    const aloft = motions.filter(({ copy, parent }) => copy && !copy.isConnected && parent.isConnected);
    for (const { copy, parent } of aloft) parent.append(copy);
    for (const { copy } of aloft) copy.showPopover();
  }

  function fly(name, thing, poses, duration) {
    const { element, parent, width, height, copy = copyOf(element) } = thing;
    copy.style.cssText += `;width:${width}px;height:${height}px`;
    const frames = poses.map(({ box, opacity = 1, scale = size(box) / size(thing) }) => {
      const [x, y] = centre(box);
      return { translate: `${x - width / 2}px ${y - height / 2}px`, scale, opacity };
    });
    const flight = copy.animate(frames, { duration, easing: EASE, fill: "both" });
    const hiding = element?.animate({ opacity: [0, 0] }, { duration, fill: "both" });
    play(hiding ? [flight, hiding] : [flight], { name, element, copy, parent });
  }

  function slide(name, { element, rest }, [dx, dy], duration) {
    const [x, y = "0px"] = rest.replace("none", "0px").split(" ");
    const translate = [`calc(${x} + ${dx}px) calc(${y} + ${dy}px)`, `${x} ${y}`];
    play([element.animate({ translate }, { duration, easing: EASE })], { name, element });
  }

  function swell(name, { element }, frames, duration) {
    play([element.animate(frames, { duration, easing: "ease-out" })], { name, element });
  }

  // Each change has a `kind`, the `thing`, and where it came `from` or goes `to`.
  function compare(was, now, isBeat) {
    const changes = [];
    const sources = [];
    for (const [name, thing] of now) {
      const old = was.get(name);
      const isCount = !thing.element.dataset.key;
      if (!old) {
        if (isCount || !isBeat) continue;
        const source = find(selectorOf(thing.element, "from"));
        sources.push(source);
        changes.push({ kind: "came", name, thing, from: source?.getBoundingClientRect() });
        continue;
      }
      if (!isCount && Math.hypot(...offset(old.box, thing.box)) > 2) {
        const placed = old.parent !== thing.parent || old.aloft;
        const kind = placed || old.style !== thing.style ? "moved" : "shifted";
        if (!placed) thing.rest = getComputedStyle(thing.element).translate;
        changes.push({ kind, name, thing, from: old.box, placed });
      }
      if (isBeat && old.value !== thing.value)
        changes.push({ kind: "changed", name, thing, by: parseInt(thing.value) - parseInt(old.value) });
    }
    for (const [name, thing] of isBeat ? was : []) {
      const wentOn = sources.some((source) => source?.contains(thing.parent));
      if (thing.copy && !now.has(name) && !wentOn)
        changes.push({ kind: "went", name, thing, to: find(thing.to)?.getBoundingClientRect() });
    }
    return changes;
  }

  function animate({ kind, name, thing, from, to, placed }, ms) {
    const { box } = thing;
    const zone = (at) => ({ box: at, opacity: 0.2, scale: Math.min(1, size(at) / size(thing)) });
    if (kind === "changed") swell(name, thing, { scale: [1, 1.25, 1] }, ms);
    else if (kind === "went") {
      const end = to ? zone(to) : { box, opacity: 0, scale: 0.6 };
      fly(name, { ...thing, element: null }, [{ box }, end], ms);
    } else if (kind === "came") {
      if (from) fly(name, thing, [{ ...zone(from), opacity: 0.7 }, { box }], ms);
      else swell(name, thing, { scale: [1.3, 1], opacity: [0, 1] }, ms);
    } else if (placed) fly(name, thing, [{ box: from }, { box }], ms);
    else slide(name, thing, offset(from, box), ms);
  }

  function show() {
    if (!before) return;
    const [was, now] = [before, stage()];
    before = undefined;
    const isCut = was.stage.scene !== now.scene || !now.scene;
    const isCovered = document.getElementById("screen")?.inert;
    const isBeat = was.stage.beat !== now.beat;
    for (const motion of running) {
      if (isCut || isCovered || (isBeat && motion.element)) motion.stop();
      else if (motion.element) was.things.delete(motion.name); // it is on its way already
    }
    if (isCut || was.stage.mover !== now.mover) parlourMarks.clear();
    if (isCut) return;
    const things = survey();
    const isUnderAPanel = ({ kind, thing }) => kind === "changed" && thing.element.closest("#screen [inert]");
    const changes = compare(was.things, things, isBeat).filter((change) => !isUnderAPanel(change));
    if ("still" in now) parlourMarks.keep(isBeat ? changes : [], things);
    else if (!isCovered)
      for (const change of changes) {
        animate(change, +now.ms);
        if (change.by) parlourMarks.float(change, 3 * now.ms);
      }
    lift([...running]);
  }

  function measure(html) {
    const sceneGoesOn = html.includes(` data-scene="${stage().scene}"`);
    const things = sceneGoesOn ? survey() : new Map();
    for (const { name, element, copy } of [...running, dropped ?? {}])
      if (element && copy && things.has(name))
        Object.assign(things.get(name), { box: copy.box ?? copy.getBoundingClientRect(), aloft: true });
    dropped = undefined;
    // The patch may turn an element into another, so whatever is about to go is copied now.
    const staying = new Set(Array.from(html.matchAll(/ data-key="([^"]*)"/g), (match) => match[1]));
    for (const [name, thing] of things)
      if (thing.element.dataset.key && !staying.has(name))
        Object.assign(thing, { copy: copyOf(thing.element), to: selectorOf(thing.element, "to") });
    return { things, stage: stage() };
  }

  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("beforepatch", ({ detail: html }) => {
    if (!before && !document.hidden) {
      before = measure(html);
      requestAnimationFrame(show);
    }
  });
  listen("afterpatch", () => {
    for (const motion of running) {
      const { name, element } = motion;
      if (element && !(element.isConnected && nameOf(element) === name)) motion.stop();
    }
    lift([...running]);
  });

  // What was dragged travels on from where it was let go.
  listen("pointerup", () => {
    const preview = document.querySelector(".drag-preview");
    const element = preview?.matches("[data-key]") ? preview : preview?.querySelector("[data-key]");
    dropped = element && { name: nameOf(element), element, copy: { box: element.getBoundingClientRect() } };
  });

  listen("hurry", ({ detail: { skipped } }) => {
    for (const motion of running) motion.stop();
    if (skipped) before = undefined; // nothing travels to the end
    parlourMarks.clear();
  });
})();
