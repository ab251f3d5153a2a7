// Clicks, types, resizes and reloads at random. It fails on any error, and on any loss of work.
// MONKEY_SEEDS=1,2,3 and MONKEY_STEPS=500 make a longer run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arcadeUrl, openArcade, visit } from "./support/arcade.mjs";
import { editor, programText, setProgram } from "./support/editor.mjs";

const SEEDS = (process.env.MONKEY_SEEDS ?? "1").split(",").map(Number);
const STEPS = Number(process.env.MONKEY_STEPS ?? 100);
const SIZES = [
  [1280, 720],
  [834, 504],
  [360, 640],
  [320, 480],
  [1000, 430],
];
const GAMES = [
  "fruit-machine",
  "slot-machine",
  "rock-paper-scissors",
  "lizard-spock",
  "blank-page",
  "everyday-algorithm",
];
const PLACES = [
  ...["play", "inside", "edit", "odds", "challenge"].map((view) => (game) => `game=${game}&view=${view}`),
  () => "game=teachers",
];
const TEXTS = [
  "y",
  "n",
  "7",
  "-1",
  "rock",
  "Zoë 李 %s <b>",
  '"',
  "\nif x then\n",
  "\nprint(1)\n",
  "😀",
  "x".repeat(300),
];
const KEYS = ["Tab", "Shift+Tab", "ArrowDown", "ArrowRight", "ArrowLeft", "End", "Escape", "+", "Backspace"];
// These leave the page or wipe it, as they should.
const AVOIDED = /^(Yes, clear it all|Full screen|Print.*|Preview.*)$/;
const KEPT = "// The monkey never opens this game, so this must survive it.\nprint(1)";

function generator(seed) {
  let state = seed * 2654435761;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/** The controls that a pointer can reach just now. */
function reachable(avoided) {
  return [
    ...document.querySelectorAll("#mirror :is(button, input, select, .pad, .surface, .slot, .scroll)"),
  ].flatMap((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const hit = document.elementFromPoint(x, y);
    const name = (hit?.ariaLabel ?? hit?.textContent ?? "").slice(0, 40);
    return element.contains(hit) && !hit.matches("select, a") && !avoided.test(name) ? [{ x, y, name }] : [];
  });
}

/** It does not wait for idle: a student would not. */
const aFrame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

function moves(page, pick) {
  const somewhere = async () => pick(await page.evaluate(reachable, AVOIDED)) ?? { x: 1, y: 1 };
  const click = async () => {
    const { x, y, name } = await somewhere();
    await page.mouse.click(x, y);
    return `click ${name}`;
  };
  const type = async () => {
    const box = page.getByRole("textbox").first();
    if ((await box.count()) === 0 || !(await box.isEditable())) return click();
    await box.focus();
    await page.keyboard.insertText(pick(TEXTS));
    await page.keyboard.press("Enter");
    return "type";
  };
  const key = () => page.keyboard.press(pick(KEYS)).then(() => "key");
  const wheel = async () => {
    const { x, y } = await somewhere();
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, pick([-300, 200, 900]));
    return "wheel";
  };
  const resize = async () => {
    const [width, height] = pick(SIZES);
    await page.setViewportSize({ width, height });
    return `resize ${width}`;
  };
  const reloadAndCompare = async () => {
    await page.keyboard.press("Escape");
    await aFrame(page);
    const before = (await editor(page).count()) > 0 ? await programText(page) : undefined;
    await page.reload();
    await page.locator("#loading").waitFor({ state: "hidden" });
    if (before !== undefined) assert.equal(await programText(page), before);
    return "reload";
  };
  return [...Array(14).fill(click), type, type, type, key, key, wheel, resize, reloadAndCompare];
}

for (const seed of SEEDS) {
  test(`monkey ${seed} causes no error and loses no work`, async (t) => {
    const home = "game=mind-reader&view=edit";
    const page = await openArcade(t, home);
    await setProgram(page, KEPT);
    page.on("filechooser", () => {});
    const pick = generator(seed);
    const repertoire = moves(page, pick);
    const trail = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        if (step % 15 === 0 || page.url().includes("mind-reader")) {
          const place = PLACES[Math.floor(step / 15) % PLACES.length](pick(GAMES));
          await page.goto(await arcadeUrl(`${place}&seed=${seed}`));
          await page.locator("#loading").waitFor({ state: "hidden" });
          trail.push(place);
        }
        trail.push(await pick(repertoire)());
        await aFrame(page);
        assert.ok(await page.locator("#loading").isHidden(), "the arcade has stopped");
      }
    } catch (error) {
      t.diagnostic(trail.slice(-20).join(" | "));
      throw error;
    }
    await visit(page, await arcadeUrl(home));
    assert.equal(await programText(page), KEPT);
    assert.deepEqual(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("aside/"))),
      [],
    );
  });
}
