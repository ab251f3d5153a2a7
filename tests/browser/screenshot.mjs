// Takes screenshots of dist/ in one launch:
//
//   node tests/browser/screenshot.mjs '' 'game=fruit-machine&view=odds' --size 1280x720,360x640 --theme dark,light
//
// Each --click NAME presses a control, in order. --click 'LABEL=TEXT' types into a text box instead.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { idle, launchChromium, press, ROOT, serve } from "./support/browser.mjs";

const { values: options, positionals: places } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "1280x720" },
    theme: { type: "string", default: "dark" },
    scale: { type: "string", default: "1" },
    click: { type: "string", multiple: true, default: [] },
    out: { type: "string", default: join(ROOT, "build", "screenshots") },
    webgl: { type: "boolean", default: false },
  },
});

async function perform(page, step) {
  const [, label, text] = step.match(/^([^=]*)=(.*)$/s) ?? [];
  if (!label) return press(page, step);
  await page.getByRole("textbox", { name: label }).fill(text);
  await idle(page);
}

async function shoot(browser, url, place) {
  const page = await browser.newPage({ deviceScaleFactor: Number(options.scale), reducedMotion: "reduce" });
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => console.error(String(error)));
  page.on(
    "console",
    (message) => message.type() !== "warning" && console.error(message.text().slice(0, 400)),
  );
  await page.goto(`${url}?${place}`);
  await idle(page);
  for (const step of options.click) await perform(page, step).catch((error) => console.error(error.message));
  for (const size of options.size.split(",")) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const colorScheme of options.theme.split(",")) {
      await page.emulateMedia({ colorScheme });
      await idle(page);
      const name = place.replace(/(game|view)=/g, "").replace(/\W+/g, "-") || "lobby";
      const path = join(options.out, `${name}-${size}-${colorScheme}.png`);
      await page.screenshot({ path });
      console.log(path);
    }
  }
  await page.close();
}

await mkdir(options.out, { recursive: true });
const site = await serve();
const browser = await launchChromium(options);
try {
  for (const place of places.length > 0 ? places : [""]) await shoot(browser, site.url, place);
} finally {
  await browser.close();
  site.close();
}
