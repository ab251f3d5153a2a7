// Times the Odds view in Chromium, against dist/:  node tests/benchmarks/odds.mjs [--webgl]
//
// A figure is the CPU time of the page's thread, drawing included: the least of several tries. The baseline is
// the Fruit Machine's Python translation under CPython, with `print` and `input` doing nothing.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { control, idle, launchChromium, ROOT, serve } from "../browser/support/browser.mjs";

const TRIES = Number(process.env.ARCADE_TRIES ?? 3);
const ARCADE = process.env.ARCADE ?? join(ROOT, "build/native/arcade");

const PYTHON_PLAYER = `
import sys, time
program = compile(sys.stdin.read(), "fruit_machine.py", "exec")
left = 1_000_000
def answer(prompt=""):
    global left
    left -= 1
    return "y" if left >= 0 else "n"
def discard(*values, **options):
    pass
start = time.process_time()
while left > 0:
    exec(program, {"__name__": "__main__", "input": answer, "print": discard})
print(time.process_time() - start)
`;

function secondsInPython() {
  const input = execFileSync(ARCADE, ["translate", "fruit-machine", "--to", "python"]);
  return Number(execFileSync(process.env.ARCADE_PYTHON ?? "python3", ["-c", PYTHON_PLAYER], { input }));
}

const site = await serve();
const browser = await launchChromium({ webgl: process.argv.includes("--webgl") });

async function timings() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(300_000);
  await page.goto(`${site.url}?game=fruit-machine&seed=1`);
  await idle(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const frames = await page.evaluate(() => window.glassArcade.statistics.frames);
    return { seconds: metrics.find(({ name }) => name === "TaskDuration").value, frames };
  };
  const time = async (name) => {
    await control(page, name).scrollIntoViewIfNeeded();
    await idle(page);
    const before = await read();
    await control(page, name).dispatchEvent("click");
    await idle(page);
    const after = await read();
    return { seconds: after.seconds - before.seconds, frames: after.frames - before.frames };
  };
  const opening = await time("Odds");
  const hundred = await time("100");
  const simulation = await time("Simulate");
  if (!(await page.getByText("Goes played: 1,000,000").count()))
    throw new Error("The simulation did not finish.");
  await page.close();
  return {
    opening: opening.seconds,
    hundred: opening.seconds + hundred.seconds,
    frame: hundred.seconds / hundred.frames,
    simulation: simulation.seconds,
    python: secondsInPython(),
  };
}

try {
  const tries = [];
  for (let count = 0; count < TRIES; count++) tries.push(await timings());
  const least = (name) => Math.min(...tries.map((one) => one[name]));
  const report = (what, name, note = "") =>
    console.log(`${what.padEnd(50)}${least(name).toFixed(3)} s  ${note}`);
  report("Opening Odds: one go, 20 goes and the target", "opening");
  report("That, and then 100 goes", "hundred", "target 2 s");
  report("  a mean frame meanwhile", "frame");
  report("A million goes in CPython", "python");
  const ratio = (least("python") / least("simulation")).toFixed(1);
  report("A million goes in the page", "simulation", `${ratio} times as fast; target 3`);
} finally {
  await browser.close();
  site.close();
}
