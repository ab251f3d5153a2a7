// Times the machine on the programs in samples/: natively against Lua 5.4, and in Chromium against CPython.
// Each figure is CPU time, the least of several tries. All four must print the same.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium, ROOT } from "../browser/support/browser.mjs";

const TRIES = 5;
const NAMES = ["loops", "spins", "calls", "arrays", "text"];
const sample = (name) => join(ROOT, "tests/benchmarks/samples", name);

function command(...words) {
  const result = spawnSync("bash", ["-c", 'TIMEFORMAT="%3U %3S"; time "$@"', "-", ...words], {
    encoding: "utf8",
  });
  const [user, system] = result.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return { output: result.stdout, seconds: user + system };
}

const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ path: join(ROOT, "build/web/benchmark_machine.js") });
await page.evaluate("createMachine().then((machine) => { window.machine = machine; })");
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");
const threadTime = async () =>
  (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

async function inChromium(source) {
  const start = await threadTime();
  const output = await page.evaluate(
    (text) => window.machine.ccall("outputOf", "string", ["string"], [text]),
    source,
  );
  return { output, seconds: (await threadTime()) - start };
}

const row = (...cells) => console.log(cells.map((cell) => (cell.toFixed?.(2) ?? cell).padStart(10)).join(""));
const mean = (ratios) => ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
const [againstLua, againstPython] = [[], []];
row("", "native ms", "Lua ms", "speed", "wasm ms", "Python ms", "speed");
for (const name of NAMES) {
  const runs = [
    () => command(process.env.ARCADE, "run", sample(`${name}.txt`)),
    () => command(process.env.ARCADE_LUA, sample(`${name}.lua`)),
    () => inChromium(readFileSync(sample(`${name}.txt`), "utf8")),
    () => command(process.env.ARCADE_PYTHON, sample(`${name}.py`)),
  ];
  const least = runs.map(() => Infinity);
  const outputs = new Set();
  for (let attempt = 0; attempt < TRIES; attempt++) {
    for (const [index, run] of runs.entries()) {
      const { output, seconds } = await run();
      outputs.add(output);
      least[index] = Math.min(least[index], 1000 * seconds);
    }
  }
  if (outputs.size !== 1) throw new Error(`The versions of ${name} disagree: ${[...outputs]}`);
  const [native, lua, wasm, python] = least;
  againstLua.push(lua / native);
  againstPython.push(python / wasm);
  row(
    name,
    native.toFixed(0),
    lua.toFixed(0),
    lua / native,
    wasm.toFixed(0),
    python.toFixed(0),
    python / wasm,
  );
}
row("geom. mean", "", "", mean(againstLua), "", "", mean(againstPython));
await browser.close();
