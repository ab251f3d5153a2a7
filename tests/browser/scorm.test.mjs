// Real packages in a test LMS. Each newPage() is a clean profile, as another computer would be.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  control,
  downloaded,
  expectAccessible,
  idle,
  newPage,
  press,
  ROOT,
  visit,
} from "./support/arcade.mjs";
import { editor, programText, setProgram } from "./support/editor.mjs";
import { createCourse } from "./support/lms.mjs";
import { checkProgram, makePackage, serveFiles, unzipped } from "./support/packages.mjs";

const SOLUTION = readFileSync(join(ROOT, "assets/games/fruit-machine/solution.txt"), "utf8");
const MINE = SOLUTION.replace("// Fruit Machine", "// By Zoë 李");
const FLAWED = MINE.replace("balance, 500,", "balance, 400,");
const noise = createHash("shake256", { outputLength: 3000 }).digest("hex").match(/.{60}/g);
const TOO_LONG = `${FLAWED}// ${noise.join("\n// ")}\n`;

const course = (t, format, profile, ...words) =>
  createCourse(t, makePackage(t, format, "fruit-machine", "--seed", "1", ...words), profile);
const bar = (frame) => frame.getByRole("region", { name: "Your course" });
const told = (frame, words) => bar(frame).getByText(words).waitFor();

for (const [format, profile] of [
  ["scorm12", "strict"],
  ["scorm12", "moodle"],
  ["scorm2004", "strict"],
  ["scorm2004", "moodle"],
]) {
  test(`${format}, ${profile}: launch, work, leave, resume elsewhere and pass`, async (t) => {
    const lms = await course(t, format, profile, "--pass-mark", "100");
    const school = await newPage(t);
    let frame = await lms.launch(school, "first");
    assert.equal(lms.result("first").status, "incomplete");
    await checkProgram(frame, FLAWED);
    await lms.until("first", ({ score }) => score > 0);
    const { score, status, data } = lms.result("first");
    assert.deepEqual([score < 100, status], [true, "incomplete"]);
    assert.deepEqual(await school.evaluate(() => window.api.refusals), []);

    // Leaving straight after an edit, with no time for a routine save.
    await press(frame, "Edit");
    await setProgram(frame, `${FLAWED}// Later\n`);
    await school.evaluate(() => document.querySelector("iframe").remove());
    await lms.until("first", (result) => result.data !== data);
    assert.equal(await school.evaluate(() => window.api.finished), true);

    frame = await lms.launch(await newPage(t), "first");
    await told(frame, `Score: ${score}/100`);
    await press(frame, "Edit");
    assert.equal(await programText(frame), `${FLAWED}// Later\n`);
    await checkProgram(frame, MINE);
    await press(frame, "Save and exit");
    await told(frame, "Your work is saved");
    assert.deepEqual([lms.result("first").score, lms.result("first").status], [100, "passed"]);
  });
}

test("two students on one computer see only their own work", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const page = await newPage(t);
  let frame = await lms.launch(page, "first");
  await press(frame, "Edit");
  await setProgram(frame, MINE);
  await press(frame, "Save and exit");
  await press(frame, "Exit without checking");
  frame = await lms.launch(page, "second");
  await press(frame, "Edit");
  assert.equal(await programText(frame), SOLUTION);
  const stored = await page.evaluate(() => Object.entries({ ...localStorage, ...sessionStorage }));
  assert.ok(stored.length > 1);
  for (const [name, value] of stored) {
    assert.match(name, /^glass-arcade-(spare|computer)-1/);
    assert.doesNotMatch(atob(value.split(".").pop()), /balance/);
  }
});

test("a blank page completes on its first lesson, and still saves the second", async (t) => {
  const lms = await createCourse(t, makePackage(t, "scorm12", "blank-page"), "moodle");
  for (const [before, after] of [
    [/Change anything/, "print(1)"],
    [/^print\(1\)$/, "print(2)"],
    [/^print\(2\)$/, "print(3)"],
  ]) {
    const frame = await lms.launch(await newPage(t), "first");
    await press(frame, "Edit");
    assert.match(await programText(frame), before);
    await setProgram(frame, after);
    await press(frame, "Save and exit");
    await told(frame, "Your work is saved");
    assert.equal(lms.result("first").status, "completed");
  }
});

test("after a preview, a student passes with 90 and comes back for 100", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const page = await newPage(t);
  await told(await lms.launch(page, "first", { preview: true }), "This is a preview");
  await page.evaluate(() => document.querySelector("iframe").remove());
  assert.equal(lms.result("first").status, "browsed");

  await checkProgram(await lms.launch(page, "first"), FLAWED);
  await lms.until("first", ({ status }) => status === "passed");
  await checkProgram(await lms.launch(page, "first"), MINE);
  await lms.until("first", ({ score }) => score === 100);
});

test("a tab is put out of reach when another has newer work, and writes nothing as it closes", async (t) => {
  const lms = await course(t, "scorm2004", "moodle");
  const page = await newPage(t);
  const old = await lms.launch(page, "first");
  await checkProgram(old, FLAWED);
  await told(old, "Saved to your course");
  const newer = await lms.launch(await page.context().newPage(), "first");
  await checkProgram(newer, MINE);
  await told(newer, "Saved to your course");
  await told(old, "newer work in another tab");
  assert.ok(await old.locator("#stage").evaluate((stage) => stage.inert));
  const best = lms.result("first");
  await page.evaluate(() => document.querySelector("iframe").remove());
  await press(newer, "Save and exit");
  assert.deepEqual([best.score, lms.result("first")], [100, best]);
});

test("Moodle is asked for newer work before a computer that was left for a minute saves", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const old = await lms.launch(await newPage(t), "first");
  await press(old, "Edit");
  const newer = await lms.launch(await newPage(t), "first");
  await checkProgram(newer, MINE);
  await told(newer, "Saved to your course");
  const best = lms.result("first");
  await old.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 60_000;
  });
  await setProgram(old, FLAWED);
  await told(old, "Your last changes here are not saved");
  await told(old, "Score: 100/100");
  assert.deepEqual([best.score, lms.result("first")], [100, best]);
});

test("work and a score that a stale computer wrote over come back on the computer that made them", async (t) => {
  const lms = await course(t, "scorm12", "strict");
  const stale = await lms.launch(await newPage(t), "first");
  await checkProgram(stale, "print(1)");
  await lms.until("first", ({ score }) => score >= 0);
  const home = await newPage(t);
  let frame = await lms.launch(home, "first");
  await told(frame, "still open on another computer");
  await checkProgram(frame, MINE);
  await lms.until("first", ({ score }) => score === 100);
  // A routine save that was still due here would put the work back by itself.
  await told(frame, "Saved to your course");
  await checkProgram(stale, FLAWED);
  await lms.until("first", ({ score }) => score < 100);

  frame = await lms.launch(home, "first");
  await told(frame, "missing changes that you made on this computer");
  await lms.until("first", ({ score }) => score === 100);
  await press(frame, "This computer’s");
  await press(frame, "Edit");
  assert.equal(await programText(frame), MINE);
  await told(frame, "Saved to your course");
});

test("where the LMS cannot say, a student who comes back is asked before anything is saved", async (t) => {
  const lms = await course(t, "scorm12", "strict");
  const page = await newPage(t);
  const frame = await lms.launch(page, "first");
  await press(frame, "Edit");
  await editor(frame).click();
  await frame.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
  });
  await page.keyboard.type("  ");
  await told(frame, "on another computer");
  assert.equal(await bar(frame).and(frame.locator(":focus")).count(), 1, "a stray key must not answer it");
  await press(frame, "No, carry on here");
  await checkProgram(frame, MINE);
  await lms.until("first", ({ score }) => score === 100);
});

test("offline, the bar at the top says so, and the pass arrives on reconnecting", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const page = await newPage(t, { allowErrors: /ERR_INTERNET_DISCONNECTED/ });
  const frame = await lms.launch(page, "first");
  await press(frame, "Edit");
  await page.context().setOffline(true);
  await checkProgram(frame, MINE);
  await press(frame, "Save and exit");
  await told(frame, "You are offline");
  assert.equal((await bar(frame).boundingBox()).y, 0);
  assert.equal(lms.result("first").score, undefined);
  await page.context().setOffline(false);
  await told(frame, "Saved to your course");
  assert.deepEqual([lms.result("first").score, lms.result("first").status], [100, "passed"]);
});

test("on a phone on its side, a warning stays in sight as the page scrolls", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const frame = await lms.launch(await newPage(t, { size: [540, 320] }), "first", { preview: true });
  await told(frame, "This is a preview");
  await frame.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  assert.ok((await frame.evaluate(() => scrollY)) > 0);
  assert.equal((await bar(frame).boundingBox()).y, 0);
});

test("Save and exit asks about unchecked changes, and then ends the editing", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const page = await newPage(t);
  const frame = await lms.launch(page, "first");
  await press(frame, "Challenge");
  await press(frame, "Start coding");
  // The editor checks a program by itself, unless it has a mistake.
  await setProgram(frame, `${MINE}\nprint(`);
  await told(frame, "Changes not checked");
  await press(frame, "Save and exit");
  await told(frame, "they are not in your score");
  await press(frame, "Check now");
  await told(frame, "Score: 0/100");

  await press(frame, "Edit");
  await setProgram(frame, MINE);
  await told(frame, "Score: 100/100");
  const { x, y } = await editor(frame).boundingBox();
  await press(frame, "Save and exit");
  await told(frame, "Your work is saved");
  await page.mouse.click(x + 100, y + 100);
  await page.keyboard.type("lost");
  await idle(frame);
  assert.doesNotMatch(await frame.locator(".cm-content").textContent(), /lost/);
});

test("a pasted copy of the game earns nothing and says so, and Settings cannot clear the course", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const frame = await lms.launch(await newPage(t), "first");
  await checkProgram(frame, SOLUTION);
  await frame.getByText("so it earns no score. Write your own.").waitFor();
  await told(frame, "No score yet");
  assert.equal(await control(frame, "Hand in").count(), 0);
  await press(frame, "Settings");
  await frame.getByText("It is kept in your course").waitFor();
  assert.equal(await control(frame, "Clear my work").count(), 0);
});

test("work that overflows is offered as a download, and never cut short", async (t) => {
  const lms = await course(t, "scorm12", "strict");
  const page = await newPage(t);
  let frame = await lms.launch(page, "first");
  await checkProgram(frame, FLAWED);
  await lms.until("first", ({ score }) => score > 0);
  const { score } = lms.result("first");
  await press(frame, "Edit");
  await setProgram(frame, TOO_LONG);
  await told(frame, "no room for your latest “Your solution” in Fruit Machine");
  await expectAccessible(frame);
  assert.ok((await downloaded(page, () => press(frame, "Download my work"))).text.includes(TOO_LONG));

  frame = await lms.launch(await newPage(t), "first");
  await told(frame, /Last time.*“Your solution”/);
  await press(frame, "OK");
  await told(frame, `Score: ${score}/100`);
  await press(frame, "Edit");
  assert.equal(await programText(frame), FLAWED);
});

test("failing commits stop nothing, and the score arrives when they mend", async (t) => {
  const lms = await course(t, "scorm12", "moodle");
  const frame = await lms.launch(await newPage(t), "first");
  lms.failing = true;
  await checkProgram(frame, MINE);
  await told(frame, "not saving just now");
  await press(frame, "Save and exit");
  await press(frame, "Spin");
  assert.equal(lms.result("first").score, undefined);
  lms.failing = false;
  await press(frame, "Save and exit");
  await told(frame, "Your work is saved");
  assert.equal(lms.result("first").score, 100);
});

test("outside an LMS it plays, and says that nothing is saved", async (t) => {
  const page = await newPage(t);
  await visit(
    page,
    `${await serveFiles(t, unzipped(makePackage(t, "scorm2004", "fruit-machine")))}index.html`,
  );
  await told(page, "nothing is being saved");
  await press(page, "Spin");
});
