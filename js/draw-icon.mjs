// For the build: node draw-icon.mjs SIZE turns the SVG on its input into a square PNG.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
await initWasm(readFileSync(wasm));
const fitTo = { mode: "width", value: Number(process.argv[2]) };
process.stdout.write(new Resvg(readFileSync(0), { fitTo }).render().asPng());
