// Measures the page as a whole in Chromium: its download, its start, its frames and its memory.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { control, DIST, idle, launchChromium, press } from "../browser/support/browser.mjs";
import { balance, prizes, shippedFile } from "../browser/support/cabinet.mjs";
import { setProgram } from "../browser/support/editor.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const packed = new Map();
let bytesSent = 0;
let withheld = "";
const server = createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").pathname;
  if (name === withheld) return response.writeHead(404).end();
  if (!(extname(name) in TYPES)) return response.writeHead(204).end();
  if (!packed.has(name)) packed.set(name, gzipSync(readFileSync(join(DIST, name))));
  bytesSent += packed.get(name).length;
  response
    .writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip" })
    .end(packed.get(name));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const address = (query) => `http://127.0.0.1:${server.address().port}/index.html?${query}&seed=1`;
const report = (what, figure, unit) =>
  console.log(`${what.padEnd(64)}${figure.toFixed(1).padStart(8)} ${unit}`);
const statistics = (page) => page.evaluate(() => ({ ...window.glassArcade.statistics }));
const browser = await launchChromium();

async function firstSpin(slowdown) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  const speed = 10e6 / 8;
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 20,
    downloadThroughput: speed,
    uploadThroughput: speed,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(() => {
    window.canSpin = new Promise((resolve) => {
      const ready = (button) =>
        (button.ariaLabel ?? button.textContent) === "Spin" && button.ariaDisabled !== "true";
      new MutationObserver(
        () => [...document.querySelectorAll("button")].some(ready) && resolve(performance.now()),
      ).observe(document, { subtree: true, childList: true, attributes: true });
    });
  });
  await page.goto(address("game=fruit-machine"));
  const milliseconds = await page.evaluate(() => window.canSpin);
  await page.close();
  return milliseconds;
}

// The server withholds the second part, so a spin that needed it could not finish. All else that is fetched counts.
async function download() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  [bytesSent, withheld] = [0, "/engine2.js"];
  await page.goto(address("game=fruit-machine"));
  await idle(page);
  const before = await balance(page);
  await press(page, "Spin");
  assert.notEqual(await balance(page), before);
  assert.ok((await prizes(page)).length > 0);
  await page.close();
  withheld = "";
  return bytesSent;
}

async function spin(query, width, height) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.goto(address(query));
  await idle(page);
  await press(page, "Spin");
  const [before, start] = [await statistics(page), performance.now()];
  await control(page, "Spin").dispatchEvent("click");
  await idle(page);
  const [after, seconds] = [await statistics(page), (performance.now() - start) / 1000];
  await page.evaluate(async () => {
    for (let frame = 0; frame < 120; frame++) await new Promise(requestAnimationFrame);
  });
  const idleFrames = (await statistics(page)).frames - after.frames;
  await page.close();
  const frames = after.frames - before.frames;
  return {
    rate: frames / seconds,
    work: (after.frameMilliseconds - before.frameMilliseconds) / frames,
    idleFrames,
  };
}

async function memory() {
  const page = await browser.newPage({ viewport: { width: 834, height: 504 }, reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
      const made = await instantiate(...parts);
      window.wasmMemory ??= Object.values((made.instance ?? made).exports).find(
        (part) => part instanceof WebAssembly.Memory,
      );
      return made;
    };
  });
  await page.goto(address("game=rock-paper-scissors"));
  await idle(page);
  const session = await page.context().newCDPSession(page);
  for (let half = 1; half <= 2; half++) {
    await press(page, "Edit");
    for (let edit = 0; edit < 100; edit++)
      await setProgram(page, `// ${half} ${edit}\n${shippedFile("rock-paper-scissors", "solution.txt")}`);
    await press(page, "Run");
    await press(page, "Play");
    await control(page, "Rock").evaluate(async (button) => {
      for (let round = 0; round < 5000; round++) {
        button.click();
        await window.glassArcade.idle();
      }
    });
    await session.send("HeapProfiler.collectGarbage");
    const script = (await session.send("Runtime.getHeapUsage")).usedSize;
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    const score = await page
      .getByRole("group", { name: "Match" })
      .getByText(/^Score: /)
      .textContent();
    report(
      `Memory after ${5000 * half} rounds and ${100 * half} edits`,
      (script + wasm) / 2 ** 20,
      `MB (${score})`,
    );
  }
  await page.close();
}

try {
  for (const slowdown of [1, 4]) {
    const times = [await firstSpin(slowdown), await firstSpin(slowdown), await firstSpin(slowdown)];
    report(`First spin at 10 Mbit/s, CPU slowed ${slowdown} times`, Math.min(...times), "ms");
  }
  report("Download before it, gzipped", (await download()) / 1000, "KB");
  const parts = [2, 3, 4].map((part) => gzipSync(readFileSync(join(DIST, `engine${part}.js`))).length / 1000);
  report("The second part, which follows it", parts[0], "KB");
  report("The third, for writing programs", parts[1], "KB");
  report("The fourth, for teachers", parts[2], "KB");
  const small = await spin("game=fruit-machine", 834, 504);
  report("A spin without WebGL at 834x504", small.rate, `frames a second, ${small.work.toFixed(1)} ms each`);
  const inside = await spin("game=fruit-machine&view=inside", 1280, 720);
  report(
    "The same with the chart open at 1280x720",
    inside.rate,
    `frames a second, ${inside.work.toFixed(1)} ms each`,
  );
  report("Frames drawn in the next two seconds", small.idleFrames + inside.idleFrames, "");
  if (!process.argv.includes("--quick")) await memory();
} finally {
  await browser.close();
  server.close();
}
