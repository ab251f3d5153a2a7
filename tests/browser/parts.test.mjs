// The code that a first spin does not need comes later, or not at all.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  announcements,
  arcadeUrl,
  control,
  DIST,
  expectAccessible,
  idle,
  newPage,
  openArcade,
  press,
  ROOT,
  visit,
} from "./support/arcade.mjs";
import { balance, diagram, prizes, score, serveVariant, shippedFile } from "./support/cabinet.mjs";
import { chooseFromMenu, editor, programText, setProgram } from "./support/editor.mjs";

const [LOOKING, WRITING, TEACHING] = [2, 3, 4];
const fileOf = (part) => new RegExp(`engine${part}\\.js`);
const SMALL = { size: [834, 504] };
const FAILING = { ...SMALL, allowErrors: /Failed to load resource/ };
const built = (name) => readFileSync(join(DIST, name), "utf8");
const loading = (page) => page.getByText("Loading…").waitFor();
const failure = (page) => page.getByRole("main").getByText(/did not arrive/);
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Holds a part back, and so keeps the page from being idle, until the returned function is called. */
async function hold(page, part) {
  const held = new Promise((resolve) => page.route(fileOf(part), resolve, { times: 1 }));
  return async () => {
    await (await held).continue();
    await idle(page);
  };
}

/** Refuses a part, until the returned function is called. */
async function refuse(page, part) {
  await page.route(fileOf(part), (route) => route.abort());
  return () => page.unroute(fileOf(part));
}

async function writePython(page) {
  await press(page, "Edit");
  await press(page, "Python");
  await press(page, "Run");
  await press(page, "Play");
  await press(page, "Spin");
}

const unsplit = built("engine2.js").length < 1000 && "a development build is not split";
test("gzipped, the first download is at most 500 KB, and the second 550 KB", { skip: unsplit }, () => {
  const named = [...built("index.html").matchAll(/(?:src|href)="([\w.]+)"/g)].map((match) => match[1]);
  assert.ok(named.includes("engine.js"));
  for (const [names, most] of [
    [["index.html", ...named], 500_000],
    [["engine2.js"], 550_000],
  ]) {
    const bytes = names.reduce((sum, name) => sum + gzipSync(built(name)).length, 0);
    assert.ok(bytes <= most, `${names}: ${bytes} bytes. docs/building.md says how to find what has grown.`);
  }
});

test("every game with reels or hands plays, and is taken up again, without the second part", async (t) => {
  const [whole, half] = [await newPage(t, SMALL), await newPage(t, FAILING)];
  await refuse(half, LOOKING);
  for (const [game, move, result] of [
    ["fruit-machine", "Spin", balance],
    ["slot-machine", "Spin", balance],
    ["rock-paper-scissors", "Rock", score],
    ["lizard-spock", "Spock", score],
    ["mind-reader", "Rock", score],
  ]) {
    const play = async (page) => {
      await visit(page, await arcadeUrl(`game=${game}&seed=1`));
      const before = await page.getByRole("main").textContent();
      const name = page.getByRole("textbox");
      if (await name.count()) await name.fill("Sam").then(() => name.press("Enter"));
      await press(page, move);
      assert.notEqual(await page.getByRole("main").textContent(), before);
      await visit(page, page.url());
      return [await result(page), await page.getByRole("main").textContent()];
    };
    assert.deepEqual(...(await Promise.all([play(half), play(whole)])), game);
  }
});

test("the paytables that the build stored are those that a search finds", async (t) => {
  const page = await newPage(t);
  for (const [game, read] of [
    ["fruit-machine", prizes],
    ["slot-machine", prizes],
    ["rock-paper-scissors", diagram],
    ["lizard-spock", diagram],
    ["mind-reader", diagram],
  ]) {
    // With one more line it is another program, for which nothing is stored.
    const site = await serveVariant(game, `${shippedFile(game, "solution.txt")}// More\n`);
    t.after(site.close);
    await visit(page, site.url);
    const searched = await read(page);
    assert.match(String(searched), /Win|beats .*\./, game);
    await visit(page, await arcadeUrl(`game=${game}`));
    assert.deepEqual(await read(page), searched, game);
  }
});

test("playing and looking inside fetch only the second part, and writing only one more", async (t) => {
  const page = await newPage(t, SMALL);
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/engine\d/) ?? [])));
  await visit(page, await arcadeUrl("game=fruit-machine"));
  for (const name of ["Spin", "Inside", "Odds", "Lobby", "Two-Player Dice", "Roll", "Inside", "Odds"])
    await press(page, name);
  assert.deepEqual(fetched, ["engine2"]);
  for (const name of ["Edit", "Challenge"]) await press(page, name);
  assert.deepEqual(fetched, ["engine2", "engine3"]);
});

test("a student who gets ahead of the download waits, and can play meanwhile", async (t) => {
  const page = await newPage(t, SMALL);
  const release = await hold(page, LOOKING);
  await page.goto(await arcadeUrl("game=fruit-machine&view=odds&seed=1"));
  await loading(page);
  await control(page, "Play").click();
  await control(page, "Spin").click();
  await page.getByRole("img", { name: /^Reels: / }).waitFor();
  for (const view of ["Inside", "Challenge", "Edit"]) {
    await control(page, view).click();
    await page.getByRole("tabpanel", { name: view }).getByText("Loading…").waitFor();
  }
  await release();
  assert.equal(await programText(page), shippedFile("fruit-machine", "solution.txt"));
});

test("the pages that are all in a later part wait for it", async (t) => {
  const page = await newPage(t, SMALL);
  for (const [game, part] of [
    ["blank-page", WRITING],
    ["everyday-algorithm", WRITING],
    ["teachers", TEACHING],
    ["higher-or-lower", LOOKING],
  ]) {
    await visit(page, await arcadeUrl(`game=${game}&seed=1`));
    const expected = await page.getByRole("main").ariaSnapshot();
    const release = await hold(page, part);
    await page.reload();
    await loading(page);
    await release();
    assert.equal(await page.getByRole("main").ariaSnapshot(), expected, game);
  }
});

test("a script that stalls is said to be slow", async (t) => {
  const page = await newPage(t, SMALL);
  await page.clock.install();
  const held = new Promise((resolve) => page.route("**/teachers.js", resolve));
  await page.goto(await arcadeUrl("game=teachers"));
  const route = await held;
  await loading(page);
  await page.clock.fastForward(15_000);
  await page.locator("#toast").getByText("This is slow to load.").waitFor();
  await route.continue();
  await control(page, "Download SCORM 1.2").waitFor();
});

test("a teachers' page that does not come, or comes as a login page, says so and can be tried again", async (t) => {
  const page = await newPage(t, {
    ...SMALL,
    allowErrors: /Failed to load resource|SyntaxError|Unexpected token/,
  });
  const faults = [
    (route) => route.abort(),
    (route) => route.fulfill({ body: "<p>Log in", contentType: "text/javascript" }),
  ];
  await page.route("**/teachers.js", (route) => faults.shift()(route));
  await visit(page, await arcadeUrl("game=teachers"));
  await expectAccessible(page);
  for (let tries = 0; tries < 2; tries++) {
    await page.getByRole("main").getByText("The teachers' page could not be loaded.").waitFor();
    await press(page, "Try again");
  }
  assert.ok(await control(page, "Download SCORM 1.2").isVisible());
});

test("saved Python outlasts a failed fetch, and carries on after another try", async (t) => {
  const page = await openArcade(t, "game=fruit-machine", FAILING);
  await writePython(page);
  const [work, before] = [await stored(page), await balance(page)];

  const mend = await refuse(page, WRITING);
  await visit(page, page.url());
  for (const name of ["Edit", "Try again", "Play"]) await press(page, name);
  assert.ok(await failure(page).isVisible());
  assert.match((await announcements(page)).at(-1), /did not arrive/);
  await expectAccessible(page);
  assert.deepEqual(await stored(page), work);

  await mend();
  await press(page, "Try again");
  assert.equal(await balance(page), before);
  await press(page, "Edit");
  assert.match(await programText(page), /^import random$/m);
});

test("a change that another tab makes to the open program makes this one wait", async (t) => {
  const page = await newPage(t, FAILING);
  const mend = await refuse(page, WRITING);
  await visit(page, await arcadeUrl("game=fruit-machine"));
  const other = await page.context().newPage();
  await visit(other, page.url());
  await press(other, "Edit");
  await setProgram(other, 'print("From the other tab")');
  await page.bringToFront();
  await failure(page).waitFor();
  await mend();
  await press(page, "Try again");
  await press(page, "Edit");
  assert.equal(await programText(page), 'print("From the other tab")');
});

test("a link is kept until its part comes", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const sender = await openArcade(t, "game=fruit-machine", { ...SMALL, permissions });
  await writePython(sender);
  const expected = await balance(sender);
  await press(sender, "Edit");
  await chooseFromMenu(sender, "Copy a link");
  const link = await sender.evaluate(() => navigator.clipboard.readText());

  const page = await newPage(t, FAILING);
  const mend = await refuse(page, WRITING);
  await page.goto(link);
  await failure(page).waitFor();
  assert.equal(page.url(), link);
  await mend();
  await press(page, "Try again");
  assert.equal(await balance(page), expected);
});

test("a teacher's own game in Python waits for its part", async (t) => {
  const python = readFileSync(join(ROOT, "tests/marking/half_built/fruit-machine.py"), "utf8");
  const site = await serveVariant("fruit-machine", python, { solution: "solution.py" });
  t.after(site.close);
  const page = await newPage(t, FAILING);
  const mend = await refuse(page, WRITING);
  await page.goto(site.url);
  await failure(page).waitFor();
  await mend();
  await press(page, "Try again");
  await press(page, "Edit");
  assert.equal(await programText(page), python);
});

test("a part from another build, or a login page in its place, is not used", async (t) => {
  const page = await newPage(t, { ...SMALL, allowErrors: /SyntaxError|Unexpected token/ });
  for (const [name, body] of [
    ["engine2.js", built("engine2.js").replace('"edition": "', '"edition": "0')],
    ["engine2.js", "<p>Log in"],
    ["engine3.js", built("engine3.js").replace('"edition": "', '"edition": "0')],
  ]) {
    await page.unrouteAll();
    // As a cache would: the plain address always gives the wrong file.
    await page.route(`**/${name}`, (route) => route.fulfill({ body, contentType: "text/javascript" }));
    await visit(page, await arcadeUrl("game=fruit-machine&view=edit"));
    assert.ok(await failure(page).isVisible());
    await press(page, "Try again");
    assert.ok(await editor(page).isVisible());
  }
});
