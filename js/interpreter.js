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

export async function loadPyodide({ stdout, stderr }) {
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
  // PyScript writes its own source into the working folder; the pack has it compiled already.
  pyodide.pyimport("sys").path.remove("");
  Object.assign(parlourBoot, { morph, pyodide });
  return pyodide;
}
