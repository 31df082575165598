// Keeps one build's static files, so that the site reloads offline. The build puts three constants
// above this: BUILD, the mark in each page; FILES, from path to SHA-256; and VERSION, their digest.
//
// Builds cannot mix. A worker takes over only once it holds every file of its build, each checked,
// and a page names its files by their contents, so an older page finds its own in an older cache.

// A local server turns this on, so that a reload shows what was just built.
const SERVER_FIRST = false;

const SCOPE = registration.scope;
// Sites on one origin share their caches, and another of them may be Parlour too.
const FAMILY = `parlour ${SCOPE} `;
const CACHE = FAMILY + VERSION;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const kept = (path, cacheName) => caches.match(SCOPE + path, { cacheName });

async function keptByAnyBuild(path) {
  for (const name of [CACHE, ...(await ourCaches())]) {
    const response = await kept(path, name);
    if (response) return response;
  }
}

async function belongsToBuild(path, bytes) {
  // Some hosts add to pages on the way out, so a page is known by its mark.
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(`"${BUILD}"`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
}

// The nearest true copy. The HTTP cache saves a second download, but may hold another build's.
async function obtain(path) {
  const sources = [
    () => path.startsWith("static/") && keptByAnyBuild(path),
    () => fetch(SCOPE + path, { cache: path.startsWith("static/") ? "default" : "no-cache" }),
    () => fetch(SCOPE + path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    // A new response, because one that was redirected may not answer a navigation.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (await belongsToBuild(path, bytes)) return new Response(bytes, { headers });
  }
  throw new Error(`The host has no ${path} of build ${BUILD}; the next visit tries again.`);
}

async function keepBuild() {
  const paths = Object.keys(FILES);
  const missing = await Promise.all(
    paths.map(async (path) => ((await kept(path, CACHE)) ? [] : [[path, await obtain(path)]])),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(missing.flat().map(([path, response]) => cache.put(SCOPE + path, response)));
}

// Only when the one open tab is of this build can we be sure that nobody needs another.
async function dropOtherBuilds() {
  const names = await ourCaches();
  const tabs = await clients.matchAll();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
}

function pathOf(request) {
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || "index.html";
  if (path.startsWith("static/")) return path;
  return [path, `${path}.html`].find((name) => Object.hasOwn(FILES, name));
}

async function answer(request, path) {
  const lasting = path.startsWith("static/");
  const copy = await (lasting ? keptByAnyBuild(path) : kept(path, CACHE)).catch(() => null);
  if (copy && SERVER_FIRST && !lasting) return fetch(request).catch(() => copy);
  return copy ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const path = pathOf(event.request);
  if (path) event.respondWith(answer(event.request, path));
});

// A page that is ready sends its build: the time to put back what was evicted, and to tidy up.
addEventListener("message", (event) => {
  if (event.data === BUILD) event.waitUntil(keepBuild().then(dropOtherBuilds).catch(() => {}));
});
