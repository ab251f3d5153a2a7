// Times the checks of the three machines in Chromium, against dist/:  node tests/benchmarks/tasks.mjs
//
// A figure is the processor time of the page's main thread from pressing Check to the verdict, drawing included.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { control, idle, launchChromium, press, ROOT, serve } from "../browser/support/browser.mjs";
import { setProgram } from "../browser/support/editor.mjs";

const TRIES = 3;
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const sample = (path) => [path, read(`tests/tasks/samples/${path}`)];
const TARGETS = { "guess-the-number": 500, "higher-or-lower": 500, "two-player-dice": 3000 };
const OTHERS = {
  "guess-the-number": [sample("guess-the-number/right-priming-read.py")],
  "two-player-dice": [sample("two-player-dice/right-no-file.py")],
};

function programsOf(game) {
  const solution = read(`assets/games/${game}/solution.txt`);
  const bugs = JSON.parse(read(`assets/games/${game}/challenge.json`)).ladder.map(({ id, edits: [edit] }) => [
    `bug ${id}`,
    solution.replace(edit.find, edit.replace),
  ]);
  return [["solution", solution], ...(OTHERS[game] ?? []), ...bugs];
}

const site = await serve();
const browser = await launchChromium();

for (const [game, target] of Object.entries(TARGETS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function spent() {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  }
  await page.goto(`${site.url}?game=${game}&view=challenge&seed=1`);
  await idle(page);
  for (const [name, text] of programsOf(game)) {
    await press(page, name.endsWith(".py") ? "Python" : "Pseudocode");
    const times = [];
    for (let count = 0; count < (name.startsWith("bug") ? 1 : TRIES); count++) {
      await press(page, /^(Start|Keep) coding/);
      await setProgram(page, text + "\n".repeat(count));
      await press(page, "Challenge");
      const before = await spent();
      await control(page, "Check").click();
      await idle(page);
      times.push((await spent()) - before);
    }
    const least = Math.round(Math.min(...times));
    console.log(`${game}, ${name}: ${least} ms, ${(least / target).toFixed(2)} of the target`);
  }
  await page.close();
}
await browser.close();
site.close();
