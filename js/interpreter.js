// The interpreter that PyScript is told to start: Pyodide, with one page's pack as its library.
import { loadPyodide as loadStockPyodide, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { morph } from "./patch.js";

export { version };

// The format is described in parlour/site/pack.py.
async function unpack(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let offset = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(offset, (offset += size))]);
}

function install(FS, sitePackages, files) {
  for (const [name, bytes] of files) {
    const path = name.startsWith("/") ? name : `${sitePackages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
  }
}

// The browser refuses any bytes but the build's own, so nothing is written unless all is sound.
async function installLate(FS, sitePackages, cache) {
  const { content, dataset } = document.querySelector("meta[name=late]");
  const response = await fetch(content, { integrity: dataset.integrity, cache });
  install(FS, sitePackages, await unpack(response));
}

function blobAddress(dataUri) {
  const [, type, base64, text] = dataUri.match(/^data:([^;,]*)(;base64)?,(.*)/s);
  const data = base64 ? Uint8Array.from(atob(text), (sign) => sign.charCodeAt()) : decodeURIComponent(text);
  return URL.createObjectURL(new Blob([data], { type }));
}

// A promise that reached Python would become a future, and asyncio would have to be there for it.
function settle(callback, owner, method, ...given) {
  const promise = new Promise((resolve) => resolve(owner[method](...given)));
  promise.then((value) => value ?? true, () => undefined).then(callback);
}

// Pyodide has no option for its wasm. It fetches that itself, takes it under one content type only,
// and waits for ever if it fails. So it is lent our download, and the promise reports a failure.
function lendTheWasm(download) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = (response) =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers });
  window.fetch = (address, options) => {
    if (!String(address).endsWith("/pyodide.asm.wasm")) return fetch(address, options);
    window.fetch = fetch;
    return download.then(labelled);
  };
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = instantiateStreaming(response, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

// Before a page's script, PyScript runs one that writes out and imports its own Python package.
// No page uses that package, and the console's library has it. PyScript also swallows errors.
function watchTheScripts(pyodide) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, options) => {
    if (code.includes("import pyscript as _pyscript")) return;
    try {
      return runPython(code, options);
    } catch (error) {
      parlourBoot.fail(error);
      throw error;
    }
  };
  const restore = () => Object.assign(pyodide, { runPython });
  addEventListener("py:done", restore, { once: true, capture: true });
}

async function start({ stdout, stderr }) {
  const { pack, content } = parlourBoot.downloads;
  const packs = await Promise.all([pack.then(unpack), content.then(unpack)]);
  const [[, library], [, lock], ...files] = packs.flat();
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const pyodide = await loadStockPyodide({
    stdout,
    stderr,
    stdLibURL,
    createPyodideModule,
    indexURL: "./", // it is given every file that it would look for there
    lockFileContents: new TextDecoder().decode(lock),
    fsInit(FS, { sitePackages }) {
      install(FS, sitePackages, files);
      parlourBoot.installLate = (cache) => installLate(FS, sitePackages, cache);
    },
  });
  URL.revokeObjectURL(stdLibURL);
  pyodide.pyimport("sys").path.remove(""); // one folder fewer for every import to search
  pyodide._api.on_fatal = parlourBoot.fail; // as when the browser's own stack overflows
  watchTheScripts(pyodide);
  Object.assign(parlourBoot, { blobAddress, morph, pyodide, settle });
  return pyodide;
}

export const loadPyodide = (options) =>
  Promise.race([lendTheWasm(parlourBoot.downloads.wasm), start(options)]).catch((error) => {
    parlourBoot.fail();
    throw error;
  });
