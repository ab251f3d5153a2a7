// Real packages in a test LMS. Each newPage() is a clean profile, as another computer would be.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloaded, expectAccessible, newPage, press, ROOT, visit } from "./support/arcade.mjs";
import { programText, setProgram } from "./support/editor.mjs";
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
  frame = await lms.launch(page, "second");
  await press(frame, "Edit");
  assert.equal(await programText(frame), SOLUTION);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test("a package for play completes on play, and then opens for review", async (t) => {
  const lms = await course(t, "scorm12", "moodle", "--views", "play");
  const page = await newPage(t);
  await press(await lms.launch(page, "first"), "Spin");
  await lms.until("first", ({ status }) => status === "completed");
  const before = lms.result("first");

  const frame = await lms.launch(await newPage(t), "first");
  await told(frame, "You are reviewing");
  await press(frame, "Spin");
  await frame.page().evaluate(() => document.querySelector("iframe").remove());
  assert.deepEqual(lms.result("first"), before);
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
  await told(frame, "no room for all your programs");
  await expectAccessible(frame);
  assert.ok((await downloaded(page, () => press(frame, "Download my work"))).text.includes(TOO_LONG));

  frame = await lms.launch(await newPage(t), "first");
  await told(frame, "not all your programs fitted");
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
