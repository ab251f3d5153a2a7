// What can be checked of WCAG 2.2 AA by machine, in every view. docs/accessibility.md says what cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { arcadeUrl, expectAccessible, idle, openArcade, press, visit } from "./support/arcade.mjs";

const GROUNDS = [
  "page",
  "page-low",
  "card",
  "raised",
  "sunken",
  "accent-soft",
  "good-soft",
  "bad-soft",
  "info-soft",
];
const INKS = ["text", "muted", "accent", "good", "bad", "info"];
const CODE = ["keyword", "text", "number", "comment", "function"].map((kind) => `code-${kind}`);
const LINES = ["outline", "focus", "series-1", "series-2", "series-3", "series-4", "series-5"];
const PLACES = [
  "",
  "game=teachers",
  ...["play", "inside", "edit", "odds", "challenge"].map((view) => `game=fruit-machine&view=${view}`),
  "game=slot-machine",
  "game=lizard-spock",
  "game=lizard-spock&view=odds",
  "game=higher-or-lower",
  "game=blank-page",
  "game=everyday-algorithm",
];

function luminance(hex) {
  const [r, g, b] = [1, 3, 5].map((at) => {
    const value = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(first, second) {
  const [low, high] = [luminance(first), luminance(second)].sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

/** Controls that are under 24 pixels, or that stick out sideways from the page. */
function misplacedControls() {
  const controls = [...document.querySelectorAll(".mirrored:is(button, input, select)")];
  const wrong = controls.filter((control) => {
    const { left, right, width, height } = control.getBoundingClientRect();
    return !control.closest(".surface") && (width < 24 || height < 24 || left < -1 || right > innerWidth + 1);
  });
  return wrong.map((control) => control.ariaLabel ?? control.textContent);
}

/** Notes each element that Tab reaches, and whether its focus ring is in sight. */
function noteFocus() {
  window.reached = new Map();
  addEventListener("keyup", () => {
    const element = document.activeElement;
    const { top, bottom } = element.getBoundingClientRect();
    const ringed = element.shadowRoot !== null || getComputedStyle(element).outlineStyle !== "none";
    if (element !== document.body) window.reached.set(element, ringed && bottom > 0 && top < innerHeight);
  });
  return document.querySelectorAll('.mirrored:is(button:not([tabindex="-1"]), input, select, [tabindex="0"])')
    .length;
}

test("the themes' colours have enough contrast", async (t) => {
  assert.equal(contrast("#000000", "#ffffff"), 21);
  const page = await openArcade(t, "", { size: [360, 640] });
  const weak = [];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await idle(page);
    const colors = await page.evaluate(() => {
      const { style } = document.documentElement;
      return Object.fromEntries(
        [...style].map((name) => [name.replace("--", ""), style.getPropertyValue(name)]),
      );
    });
    assert.equal(colors["color-scheme"], colorScheme);
    const pairs = GROUNDS.flatMap((ground) => [
      ...[...INKS, ...CODE].map((ink) => [ink, ground, 4.5]),
      ...LINES.map((line) => [line, ground, 3]),
    ]);
    for (const [ink, ground, least] of [...pairs, ["on-primary", "primary", 4.5]]) {
      const ratio = contrast(colors[ink], colors[ground]);
      if (!(ratio >= least)) weak.push(`${colorScheme}: ${ink} on ${ground} is ${ratio.toFixed(2)}`);
    }
  }
  assert.deepEqual(weak, []);
});

test("every view passes axe-core, fits 320 pixels and 200% zoom, and can be tabbed through", async (t) => {
  const page = await openArcade(t);
  for (const place of PLACES) {
    await t.test(place || "lobby", async () => {
      await page.setViewportSize({ width: 1280, height: 720 });
      await visit(page, await arcadeUrl(place));
      await expectAccessible(page);

      // The second is 1280 by 720 at 200%.
      for (const [width, height] of [
        [640, 360],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        await idle(page);
        assert.deepEqual(await page.evaluate(misplacedControls), [], `at ${width}`);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
      await expectAccessible(page);

      const stops = await page.evaluate(noteFocus);
      for (let i = 0; i < stops + 3; i++) await page.keyboard.press("Tab");
      const reached = await page.evaluate(() =>
        [...window.reached].map(([element, seen]) => seen || element.outerHTML),
      );
      assert.ok(reached.length >= stops, `Tab reached ${reached.length} of ${stops}`);
      assert.deepEqual(
        reached.filter((seen) => seen !== true),
        [],
      );
    });
  }
});

test("the dialogs and the reference pass axe-core", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=edit", { theme: "light" });
  for (const name of ["Help", "More", "Close", "Settings", "Clear my work"]) {
    await press(page, name);
    await expectAccessible(page);
  }
});
