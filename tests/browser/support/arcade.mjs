// What a browser test needs. Tests find controls by role and name, and wait for idle instead of sleeping.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import axe from "axe-core";
import {
  IN_FIREFOX,
  idle,
  launchChromium,
  launchFirefox,
  PATIENCE_MS,
  press,
  STRICT_POLICY,
  serve,
} from "./browser.mjs";

export * from "./browser.mjs";

// A test's page is soon closed, so optimising all but its hottest WebAssembly costs more time than it saves.
const SHORT_LIVED = ["--js-flags=--wasm-tiering-budget=500000000"];

const browsers = new Map();
let site;

after(async () => {
  (await site)?.close();
  for (const browser of browsers.values()) await (await browser).close();
});

/** The address of dist/, which is served under a strict Content Security Policy. */
export async function arcadeUrl(query = "") {
  site ??= serve({ headers: { "content-security-policy": STRICT_POLICY } });
  return `${(await site).url}index.html${query && `?${query}`}`;
}

/** What a screen reader would find in each tab and frame. */
function screens(context) {
  const frames = context.pages().flatMap((page) => page.frames());
  return Promise.all(
    frames.map((frame) => frame.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String)),
  );
}

/**
 * A blank page in a clean profile, closed when the test ends. An error in any of its tabs fails the test, unless it
 * matches `allowErrors`. Other options are Playwright's for a context; motion is reduced unless `motion` is true.
 */
export async function newPage(
  t,
  { size = [1280, 720], theme = "dark", webgl = false, motion = false, allowErrors, ...rest } = {},
) {
  const kind = IN_FIREFOX ? `${theme} ${motion}` : webgl;
  if (!browsers.has(kind))
    browsers.set(
      kind,
      IN_FIREFOX ? launchFirefox({ theme, motion }) : launchChromium({ webgl, args: SHORT_LIVED }),
    );
  const context = await (await browsers.get(kind)).newContext({
    viewport: { width: size[0], height: size[1] },
    colorScheme: theme,
    reducedMotion: motion ? "no-preference" : "reduce",
    ...rest,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack || String(error.error())));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    // Only a test's first error is reported, and a wait that ran out does not say why.
    if (t.passed === false)
      console.log([`${t.name} was left with:`, ...errors, ...(await screens(context))].join("\n"));
    await context.close();
    assert.deepEqual(
      errors.filter((error) => !allowErrors?.test(error)),
      [],
    );
  });
  return context.newPage();
}

/** Opens the arcade at a query such as "game=fruit-machine&seed=1". `before` is a script to run first. */
export async function openArcade(t, query = "", { before, ...options } = {}) {
  const page = await newPage(t, options);
  if (before) await page.addInitScript(before);
  await visit(page, await arcadeUrl(query));
  return page;
}

export async function visit(page, url) {
  await page.goto(url);
  await idle(page);
}

export async function reload(page) {
  await page.reload();
  await idle(page);
}

/** The latest announcements, oldest first. */
export function announcements(page) {
  return page.getByRole("log", { name: "Announcements" }).locator("p").allTextContents();
}

/** Presses something that downloads a file. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** Presses Hand in, gives the name that it asks for, and takes the zip. */
export async function handIn(page, name = "") {
  await press(page, "Hand in");
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  return downloaded(page, () => press(page, "Download my hand-in"));
}

/** Fails on anything that axe-core finds against WCAG 2.2 AA or its own best practices. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({
      resultTypes: ["violations"],
      preload: false,
      rules: { "target-size": { enabled: true } },
    }),
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
