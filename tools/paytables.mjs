// Runs the page's engine, before it is split, and prints each shipped game's paytable by its key, as JSON.
// The arguments are the engine's script and the number of its parts.

import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const [script, parts] = process.argv.slice(2);
// The script looks for these as it starts, and nothing here draws.
Object.assign(globalThis, { window: {}, document: {}, process: undefined });
runInThisContext(readFileSync(script, "utf8"));

const module = new WebAssembly.Module(readFileSync(script.replace(/js$/, "wasm")));
const engine = await createArcade({
  instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports), module),
});

// As shell/bridge.ts does.
function send(...strings) {
  for (const bytes of strings.map((text) => Buffer.from(text))) {
    const address = engine._bridgeString(bytes.length);
    engine.HEAPU8.set(bytes, address);
  }
  const span = engine._bridgeCall();
  return Buffer.from(engine.HEAPU8.buffer, ...new Uint32Array(engine.HEAPU8.buffer, span, 2)).toString();
}

send("part.here", parts);
const lines = send("paytables.search").split("\n").filter(Boolean);
console.log(JSON.stringify(Object.fromEntries(lines.map((line) => line.split("\t")))));
