// Making the page match new markup. Parsing is most of a patch, so the markup is first compared with
// the last as text, and only the elements that differ are parsed and handed to morphdom.
import morphdom from "morphdom";

const TAG = /<(\/?)([^\s>]+)[^>]*>/g;
const VOID = new Set("area base br col embed hr img input link meta source track wbr".split(" "));
// The children of these mean nothing alone, or morphdom has a field's value to keep in step.
const INDIVISIBLE = new Set(["svg", "math", "template", "select", "input", "textarea"]);

// The elements of some markup, each with its own text. There are none if its tags do not pair up.
function outline(html) {
  const top = { children: [] };
  const open = [top];
  let end = 0;
  for (let match; (match = TAG.exec(html)); ) {
    const { 0: tag, 1: closing, 2: name, index: start } = match;
    const parent = open.at(-1);
    parent.hasText ||= start > end;
    end = start + tag.length;
    if (!closing) {
      const node = { name, tag, start, markup: tag, hasText: false, children: [] };
      parent.children.push(node);
      if (!VOID.has(name) && !tag.endsWith("/>")) open.push(node);
    } else if (parent.name === name) open.pop().markup = html.slice(parent.start, end);
    else top.isBroken = true;
  }
  return top.isBroken || open.length > 1 || top.children.length > 1 ? undefined : top.children[0];
}

const template = document.createElement("template");
function parse(markup) {
  template.innerHTML = markup;
  return template.content.childNodes.length === 1 && template.content.firstChild;
}

// A browser that translates the page rewrites its text. Words that we have not changed since we last
// wrote them are left as they are, or each patch would turn the whole page back for a moment.
const written = new WeakMap();
const isText = (node) => node.nodeType === Node.TEXT_NODE;

function hasNewContent(from, to) {
  const before = written.get(from);
  const words = to.localName !== "textarea" && [...to.childNodes].some(isText) && to.innerHTML;
  written.set(from, words);
  return !words || words !== before;
}

const IN_FULL = {
  onBeforeElUpdated: (from, to) => !from.isEqualNode(to),
  onBeforeElChildrenUpdated: hasNewContent,
};

// Markup as htpy writes it needs no parser.
const PLAIN_TAG = /^<[\w-]+( [a-z-]+(="([^"&]|&(amp|lt|gt|#39|#34);)*")?)*>$/;
const SIGNS = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#39;": "'", "&#34;": '"' };
const attributes = ({ tag }) => tag.match(/ [a-z-]+(="[^"]*")?/g) ?? [];

function updateAttributes(element, was, now) {
  const [old, fresh] = [attributes(was), attributes(now)];
  const names = fresh.map((each) => each.split("=", 1)[0]);
  for (const each of old) {
    const name = each.split("=", 1)[0];
    if (!names.includes(name)) element.removeAttribute(name.slice(1));
  }
  fresh.forEach((each, n) => {
    if (old.includes(each)) return;
    const value = each.slice(names[n].length + 2, -1).replace(/&.*?;/g, (entity) => SIGNS[entity]);
    element.setAttribute(names[n].slice(1), value);
  });
}

// What js/motion.js has in flight comes after its siblings. It puts back any that is taken out.
const isOurs = (node) => !node.classList?.contains("in-flight");

function morphInFull(element, target, options) {
  for (const copy of element.querySelectorAll(".in-flight")) copy.remove();
  morphdom(element, target, { ...IN_FULL, ...options });
}

const idOf = ({ tag }) => tag.match(/ id="([^"]*)"/)?.[1];
const alike = (a, b) => a.tag === b.tag || (a.name === b.name && idOf(a) === idOf(b));

// Neither has an element that the other side has somewhere, and that morphdom would move.
const isIn = ({ markup }, parent) => markup.match(/ id="[^"]*"/g)?.some((id) => parent.markup.includes(id));
const areStrangers = (old, fresh, was, now) => idOf(old) && !isIn(old, now) && !isIn(fresh, was);

function replace(element, { markup }) {
  const parsed = parse(markup);
  if (parsed) element.replaceWith(parsed);
  return Boolean(parsed);
}

// Child by child, if they are the same children but for one run that came or went, and any that
// gave way to strangers.
function updateChildren(element, was, now) {
  if (was.hasText || now.hasText) return false;
  const [live, old, fresh] = [[...element.childNodes].filter(isOurs), was.children, now.children];
  if (live.length !== old.length || old.some(({ name }, n) => name !== live[n].localName)) return false;
  const kept = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < kept && alike(old[head], fresh[head])) head++;
  const came = fresh.slice(head, head + fresh.length - kept);
  const went = live.slice(head, head + old.length - kept);
  for (let n = 0; n < kept; n++) {
    const [from, to] = n < head ? [n, n] : [n + went.length, n + came.length];
    const done = alike(old[from], fresh[to])
      ? update(live[from], old[from], fresh[to])
      : areStrangers(old[from], fresh[to], was, now) && replace(live[from], fresh[to]);
    if (!done) return false;
  }
  for (const child of went) child.remove();
  if (came.length) {
    template.innerHTML = came.map(({ markup }) => markup).join("");
    element.insertBefore(template.content, element.childNodes[head] ?? null);
  }
  return true;
}

// False if the browser does not read the markup as one element, which its parent must then sort out.
function update(element, was, now) {
  if (was.markup === now.markup) return true;
  if (was.tag === now.tag || (PLAIN_TAG.test(was.tag) && PLAIN_TAG.test(now.tag))) {
    const sameInside = was.markup.slice(was.tag.length) === now.markup.slice(now.tag.length);
    if (!INDIVISIBLE.has(now.name) && (sameInside || updateChildren(element, was, now))) {
      if (was.tag !== now.tag) updateAttributes(element, was, now);
      return true;
    }
  }
  const parsed = parse(now.markup);
  if (parsed) morphInFull(element, parsed);
  return Boolean(parsed);
}

const outlines = new WeakMap();

export function morph(root, html) {
  dispatchEvent(new CustomEvent("beforepatch", { detail: html }));
  const whole = `<div>${html}</div>`;
  const [was, now] = [outlines.get(root), outline(whole)];
  outlines.delete(root); // in case the patch fails halfway
  if (!(was && now && updateChildren(root, was, now))) morphInFull(root, whole, { childrenOnly: true });
  outlines.set(root, now);
  dispatchEvent(new Event("afterpatch"));
}
