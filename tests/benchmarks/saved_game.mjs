// Times reopening a saved game in Chromium, against dist/:  node tests/benchmarks/saved_game.mjs
//
// Each round of the program counts to 20,000 before it asks. A saved game is replayed from its seed, so all of that
// is done again. The baseline is the shortest game, in the same run.

import { idle, launchChromium, press, serve } from "../browser/support/browser.mjs";
import { setProgram } from "../browser/support/editor.mjs";

const HEAVY = `rounds = 0
while true
    total = 0
    for n = 1 to 20000
        total = total + n MOD 7
    next n
    rounds = rounds + 1
    answer = input("Round " + str(rounds) + "?")
endwhile
`;
const site = await serve();
const browser = await launchChromium();

function watchFrames() {
  const ask = window.requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    ask((time) => {
      const started = performance.now();
      draw(time);
      window.frameTimes.push(performance.now() - started);
    });
}

try {
  const page = await browser.newPage({ viewport: { width: 834, height: 504 }, reducedMotion: "reduce" });
  await page.addInitScript(watchFrames);
  await page.goto(`${site.url}?game=blank-page&view=edit&seed=1`);
  await idle(page);
  await setProgram(page, HEAVY);
  await press(page, "Run");
  await press(page, "Play");
  let played = 0;
  for (const rounds of [10, 100, 1000]) {
    for (; played < rounds; played++) {
      await page.getByRole("textbox", { name: `Round ${played + 1}?` }).press("Enter");
    }
    await idle(page);
    await page.reload();
    await idle(page);
    const { ready, longest } = await page.evaluate(() => ({
      ready: performance.now(),
      longest: Math.max(...window.frameTimes),
    }));
    await page.getByRole("textbox", { name: `Round ${rounds + 1}?` }).waitFor();
    console.log(`${rounds} rounds: open in ${ready.toFixed(0)} ms; longest frame ${longest.toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  site.close();
}
