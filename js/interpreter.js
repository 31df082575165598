// The interpreter that PyScript is told to start: Pyodide, with one page's pack as its library.
import { loadPyodide as loadStockPyodide, version } from "pyodide";
import morphdom from "morphdom";

export { version };

// The format is described in parlour/site/pack.py.
async function fetchPack(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let offset = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(offset, (offset += size))]);
}

// A callback for every element is too dear to make in Python.
const morph = (root, html) =>
  morphdom(root, `<div>${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated: (from, to) => !from.isEqualNode(to),
  });

// Pyodide waits for ever if its wasm fails, and takes it under one content type only.
function watchTheWasm() {
  const { instantiateStreaming } = WebAssembly;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = (response) =>
    response.headers.get("Content-Type") === headers["Content-Type"]
      ? response
      : new Response(response.body, { headers, status: response.status });
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      const instance = instantiateStreaming(Promise.resolve(response).then(labelled), imports);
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
      parlourBoot.fail();
      throw error;
    }
  };
  const restore = () => Object.assign(pyodide, { runPython });
  addEventListener("py:done", restore, { once: true, capture: true });
}

async function start({ stdout, stderr }) {
  const [[, library], [, lock], ...files] = await fetchPack(document.getElementById("pack").href);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const pyodide = await loadStockPyodide({
    stdout,
    stderr,
    stdLibURL,
    indexURL: new URL(".", document.getElementById("wasm").href).href,
    lockFileContents: new TextDecoder().decode(lock),
    fsInit(FS, { sitePackages }) {
      for (const [name, bytes] of files) {
        const path = `${sitePackages}/${name}`;
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes, { canOwn: true });
      }
    },
  });
  URL.revokeObjectURL(stdLibURL);
  pyodide.pyimport("sys").path.remove(""); // one folder fewer for every import to search
  pyodide._api.on_fatal = parlourBoot.fail; // as when the browser's own stack overflows
  watchTheScripts(pyodide);
  Object.assign(parlourBoot, { morph, pyodide });
  return pyodide;
}

export const loadPyodide = (options) =>
  Promise.race([watchTheWasm(), start(options)]).catch((error) => {
    parlourBoot.fail();
    throw error;
  });
