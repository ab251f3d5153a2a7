// Times the cabinets' animations without WebGL, against dist/:  node tests/benchmarks/cabinets.mjs
//
// A figure is the processor time of the page's main thread, so other work on the machine hardly changes it.

import { control, idle, launchChromium, serve } from "../browser/support/browser.mjs";

const ROUNDS = 4;
const FRAME_AT_30_A_SECOND = 1000 / 30;
const site = await serve();
const browser = await launchChromium();

async function measure(game, button, [width, height]) {
  const page = await browser.newPage({ viewport: { width, height } });
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    await idle(page);
    const { metrics } = await tools.send("Performance.getMetrics");
    const milliseconds = metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    return { milliseconds, frames: await page.evaluate(() => window.glassArcade.statistics.frames) };
  };
  await page.goto(`${site.url}?game=${game}&seed=1`);
  const loaded = await read();
  for (let round = 0; round < ROUNDS; round++) {
    await control(page, button).dispatchEvent("click");
    await idle(page);
  }
  const played = await read();
  await page.close();
  const frames = played.frames - loaded.frames;
  const each = (played.milliseconds - loaded.milliseconds) / frames;
  const share = Math.round((100 * each) / FRAME_AT_30_A_SECOND);
  console.log(
    `${game} at ${width}x${height}: ${loaded.milliseconds.toFixed(0)} ms to open; ` +
      `${each.toFixed(1)} ms a frame over ${frames} frames, ${share}% of a frame at 30 a second`,
  );
}

try {
  for (const size of [
    [834, 504],
    [1280, 720],
  ]) {
    await measure("fruit-machine", "Spin", size);
    await measure("lizard-spock", "Spock", size);
  }
} finally {
  await browser.close();
  site.close();
}
