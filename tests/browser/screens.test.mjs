// Every view on the screens that students have, and the settings that change how it looks.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  announcements,
  arcadeUrl,
  control,
  expectAccessible,
  idle,
  newPage,
  openArcade,
  press,
  reload,
  serve,
} from "./support/arcade.mjs";
import { reply } from "./support/cabinet.mjs";
import { status } from "./support/inside.mjs";

const SIZES = [
  [640, 280],
  [834, 400],
  [360, 640],
];

/** Controls that are too small, off the page or covered, and lines that were cut short. */
function faults() {
  const found = glassArcade.bridge.send("display.shortened").split("\n").filter(Boolean);
  for (const control of document.querySelectorAll(".mirrored:is(button, input, select)")) {
    if (control.closest(".surface, [inert]")) continue;
    if (control.closest(".scroll")) control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const inside = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2) === control;
    const sound = width >= 24 && height >= 24 && onTop && (inside || control.closest(".scroll"));
    if (!sound) found.push(`control ${control.ariaLabel ?? control.textContent}`);
  }
  return [...new Set(found)];
}

async function resize(page, [width, height]) {
  await page.setViewportSize({ width, height });
  await idle(page);
}

/** Opens each view, and each cabinet at its start, after a round and at its end. */
async function tour(page, look) {
  const steps = async (...names) => {
    for (const name of names) {
      await press(page, name);
      await look(name);
    }
  };
  await steps(
    "Settings",
    "Close",
    "Fruit Machine",
    "Spin",
    "Inside",
    "Edit",
    "Odds",
    "Challenge",
    "Play",
    "Cash out",
  );
  await press(page, "Lobby");
  await press(page, "Slot Machine");
  await reply(page, " ");
  await look("a blank name");
  await reply(page, "Mohammed");
  await press(page, "Spin");
  await press(page, "Spin");
  await steps("Spin", "Cash out");
  await press(page, "Lobby");
  await press(page, "Rock-Paper-Scissors-Lizard-Spock");
  await steps("Spock");
  await press(page, "Lobby");
  await press(page, "Mind Reader");
  await steps("Rock", "Finish");
  await press(page, "Lobby");
  await steps("Two-Player Dice", "Roll");
  await press(page, "Lobby");
  await press(page, "Higher or Lower");
  while ((await control(page, "Play again").count()) === 0) await press(page, "Higher");
  await look("the end of Higher or Lower");
  for (const entry of ["Guess the Number", "Blank Page", "Everyday Algorithm"]) {
    await press(page, "Lobby");
    await steps(entry);
  }
}

test("no view cuts a line short or hides a control, on small screens or with the largest text", async (t) => {
  const found = [];
  const note = async (page, where) => {
    for (const fault of await page.evaluate(faults)) found.push(`${where}: ${fault}`);
    if (process.env.ARCADE_SHOTS) await page.screenshot({ path: `${process.env.ARCADE_SHOTS}/${where}.png` });
  };
  const small = await openArcade(t, "seed=1", { size: SIZES.at(-1) });
  let stop = 0;
  await tour(small, async (name) => {
    stop++;
    for (const size of SIZES) {
      await resize(small, size);
      await note(small, `${size.join("x")} ${stop} ${name}`);
    }
  });
  // At 1280 by 720, this leaves the views 640 by 360.
  const large = await openArcade(t, "seed=1");
  for (const name of ["Settings", "Wide spacing", "200%", "Close"]) await press(large, name);
  await tour(large, async (name) => {
    for (const size of [SIZES.at(-1), [1280, 720]]) {
      await resize(large, size);
      await note(large, `largest ${size.join("x")} ${++stop} ${name}`);
    }
  });
  assert.deepEqual(found, []);
});

test("text size starts from the browser's, is kept, and leaves the pointer where it looks", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=inside&seed=1");
  const settingsWidth = async () => Math.round((await control(page, "Settings").boundingBox()).width);
  assert.equal(await settingsWidth(), 40);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 20 } });
  await reload(page);
  assert.equal(await settingsWidth(), 50);
  for (const name of ["Settings", "125%", "Close"]) await press(page, name);
  await reload(page);
  assert.equal(await settingsWidth(), 63);

  const divider = page.getByRole("separator", { name: "Width of the code" });
  const { x, y } = await divider.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + 110, y + 10, { steps: 4 });
  await page.mouse.up();
  await idle(page);
  assert.ok(Math.abs((await divider.boundingBox()).x - x - 100) < 3);
  const share = await divider.getAttribute("aria-valuenow");
  await reload(page);
  assert.equal(await divider.getAttribute("aria-valuenow"), share);
});

test("on a phone on its side, Inside's keys and the chart's tools stand beside the chart", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=inside&seed=1", { size: [640, 360] });
  const chart = await page.locator(".surface").boundingBox();
  assert.ok(chart.height >= 180, `${chart.height} px`);
  for (const name of ["Zoom out", "Show as a list", "Step back", "Choose draws"])
    assert.ok((await control(page, name).boundingBox()).x >= chart.x + chart.width, name);
});

test("high contrast can be chosen, and forced colours outweigh the theme", async (t) => {
  const page = await openArcade(t, "game=fruit-machine");
  const colours = () =>
    page.evaluate(() =>
      ["--card", "--text"].map((name) => document.documentElement.style.getPropertyValue(name)),
    );
  for (const name of ["Settings", "High contrast"]) await press(page, name);
  assert.deepEqual(await colours(), ["#000000", "#ffffff"]);
  for (const name of ["High contrast", "Dark"]) await press(page, name);
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await page.waitForFunction(() => document.documentElement.style.getPropertyValue("--card") === "#ffffff");
  assert.deepEqual(await colours(), ["#ffffff", "#000000"]);
});

test("in a frame with only its top 400 pixels showing, Spin and dialogs are in sight", async (t) => {
  const frame = `<iframe src="${await arcadeUrl("game=fruit-machine")}" width="834" height="640"></iframe>`;
  const host = await serve({ pages: { "/course.html": `<div style="height: 310px"></div>${frame}` } });
  t.after(() => host.close());
  const page = await newPage(t);
  await page.goto(`${host.url}course.html`);
  const arcade = page.frames()[1];
  await idle(arcade);
  const bottomOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
  assert.ok((await bottomOf(control(arcade, "Spin"))) <= 400);
  await press(arcade, "Settings");
  assert.ok((await bottomOf(arcade.getByRole("dialog"))) <= 400);
  await page.evaluate(() => scrollTo(0, 400));
  await arcade.waitForFunction(() => document.getElementById("stage").offsetHeight === 640);
});

test("Inside folds the cabinet away, and a clicker steps with a prediction before each value", async (t) => {
  const before = () => {
    window.print = () => {
      window.printed = [...document.querySelectorAll("#print text")].map((text) => text.textContent);
    };
  };
  const page = await openArcade(t, "game=fruit-machine&view=inside&seed=1", { before });
  const key = async (name) => {
    await page.keyboard.press(name);
    await idle(page);
  };
  const divider = page.getByRole("separator", { name: "Width of the code" });
  await divider.focus();
  const share = Number(await divider.getAttribute("aria-valuenow"));
  await key("ArrowLeft");
  assert.ok(Number(await divider.getAttribute("aria-valuenow")) > share);
  await press(page, "Hide the cabinet");
  assert.equal(await page.getByRole("region", { name: "Cabinet" }).count(), 0);

  for (const name of [
    "For the projector",
    "Clicker keys",
    "Predict the next value",
    "Print a blank trace table",
  ])
    await press(page, name);
  const printed = await page.evaluate(() => window.printed);
  assert.deepEqual([printed[0], printed.includes("credit"), printed.at(-1)], ["Line", true, "Output"]);
  await expectAccessible(page);
  await press(page, "Close");

  const question = page.getByRole("main").getByText("What will credit be?");
  for (let presses = 0; presses < 20 && !(await question.isVisible()); presses++) await key("PageDown");
  assert.equal((await announcements(page)).at(-1), "What will credit be?");
  const asked = await status(page);
  assert.doesNotMatch(asked, /credit is 80/);
  await key("PageDown");
  assert.ok(await page.getByRole("main").getByText("credit is 80", { exact: true }).isVisible());
  await key("PageUp");
  assert.equal(await status(page), asked);
});

test("at the largest text, Start coding shows the first step's TODO", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  for (const name of ["Settings", "200%", "Close", "Start coding"]) await press(page, name);
  const comment = await page.getByText(/TODO steps 1 and 2/).boundingBox();
  const [run, below] = await Promise.all(["Run", "Code"].map((name) => control(page, name).boundingBox()));
  assert.ok(comment.y > run.y + run.height && comment.y + comment.height < below.y);
});
