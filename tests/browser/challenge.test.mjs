import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import {
  control,
  expectAccessible,
  handIn,
  IN_FIREFOX,
  idle,
  newPage,
  openArcade,
  press,
  ROOT,
  reload,
  visit,
} from "./support/arcade.mjs";
import { score as matchScore, reels, shippedFile } from "./support/cabinet.mjs";
import { programText, setProgram } from "./support/editor.mjs";
import { makePackage } from "./support/packages.mjs";

const sample = (game, name) => readFileSync(join(ROOT, "tests/marking/samples", game, name), "utf8");
const SLOT = "game=slot-machine&view=challenge&seed=1";
const RIGHT = sample("slot-machine", "plain.py");
const NO_OUTER_PAIR = RIGHT.replace(" or a == c", "");

const score = (page) => page.getByRole("img", { name: /^Score: |^No score/ }).getAttribute("aria-label");
const rules = (page, state) => page.getByRole("list", { name: "Checklist" }).getByText(`: ${state},`).count();

/** The first is on the page, and a second is its announcement. */
const sees = (page, text) => page.getByText(text).first().waitFor();

async function write(page, button, text) {
  await press(page, button);
  await setProgram(page, text);
  await press(page, "Challenge");
}

test("a student goes from the starter, by way of a replayed fault, to full marks", async (t) => {
  const page = await openArcade(t, SLOT);
  await page.evaluate(() => {
    window.scores = [];
    window.glassArcade.events.on("score", ({ challenge, score }) => window.scores.push([challenge, score]));
  });
  assert.equal(await score(page), "No score yet");
  await sees(page, "The player starts with €5. Tell them");
  await press(page, "Check");
  assert.ok((await rules(page, "met")) > 0 && (await rules(page, "broken")) > 0);
  await expectAccessible(page);

  await press(page, "Python");
  await press(page, "Start coding");
  assert.equal(await programText(page), shippedFile("slot-machine", "starter.py"));
  await setProgram(page, NO_OUTER_PAIR);
  await press(page, "Challenge");
  assert.equal(await score(page), "Score: 90 out of 100");
  await sees(page, "Bar, Cherry, Bar with €5: you paid €0, the rule pays €1.");
  await control(page, "Watch it happen").first().click();
  await idle(page);
  assert.equal(await control(page, "Inside").getAttribute("aria-selected"), "true");
  assert.equal(await reels(page), "Reels: Bar, Cherry, Bar");

  await press(page, "Challenge");
  await write(page, "Keep coding", RIGHT);
  await page.getByRole("heading", { name: "Challenge complete!" }).waitFor();
  assert.deepEqual(await page.evaluate(() => window.scores), [
    ["challenge", 90],
    ["challenge", 100],
  ]);
  if (!IN_FIREFOX) await handIn(page);
  await reload(page);
  assert.equal(await score(page), "Score: 100 out of 100");
});

test("Challenge names what it checked, and points to work in Edit or in the other language", async (t) => {
  const page = await openArcade(t, "game=slot-machine&view=edit");
  await setProgram(page, sample("slot-machine", "plain.txt"));
  await press(page, "Challenge");
  await press(page, "Check");
  await sees(page, "Checked the starter program.");
  await sees(page, "Your changes are in “The game”, in Pseudocode.");
  await press(page, "Check that instead");
  await reload(page);
  await sees(page, "Checked “The game”, in Pseudocode.");
  assert.equal(await score(page), "Score: 100 out of 100");

  await press(page, "Python");
  await write(page, "Start coding", NO_OUTER_PAIR);
  await sees(page, "Checked “Your solution (Python)”.");
  await press(page, "Pseudocode");
  await sees(page, "Your changes are in “Your solution (Python)”.");
  await expectAccessible(page);
  await press(page, "Check that instead");
  assert.equal(await score(page), "Score: 90 out of 100");
});

test("the editor's choice of language and the Challenge's are one", async (t) => {
  const page = await openArcade(t, SLOT);
  const pseudocode = sample("slot-machine", "plain.txt");
  await press(page, "Pseudocode");
  await press(page, "Start coding");
  await setProgram(page, pseudocode);
  await press(page, "Python");
  const python = await programText(page);
  await press(page, "Challenge");
  await sees(page, "Checked “Your solution (Python)”.");
  await press(page, "Keep coding");
  assert.equal(await programText(page), python);
  await press(page, "Challenge");
  await press(page, "Pseudocode");
  await press(page, "Keep coding");
  assert.equal(await programText(page), pseudocode);
});

test("on a phone or in a small frame, the first fault is in sight without scrolling", async (t) => {
  const page = await openArcade(t, SLOT, { size: [360, 640] });
  await press(page, "Python");
  await write(page, "Start coding", NO_OUTER_PAIR);
  const story = await page.getByText("Bar, Cherry, Bar with €5").first().boundingBox();
  assert.ok(story.y + story.height < (await control(page, "Challenge").boundingBox()).y);

  await page.setViewportSize({ width: 834, height: 504 });
  await idle(page);
  const framed = await page.getByText("Bar, Cherry, Bar with €5").first().boundingBox();
  assert.ok(framed.y + framed.height < 490);
});

test("an assumption can be corrected, and the correction undone", async (t) => {
  const page = await openArcade(t, SLOT, { size: [360, 640] });
  await press(page, "Pseudocode");
  await write(page, "Start coding", sample("slot-machine", "plain.txt"));
  await press(page, "What the check assumed");
  await sees(page, "Change anything that is wrong");
  await page.getByRole("combobox", { name: "It is counted in" }).selectOption({ label: "cents" });
  await idle(page);
  await sees(page, "Your game starts with €0.05");
  await expectAccessible(page);
  await press(page, "Undo my changes");
  assert.equal(await score(page), "Score: 100 out of 100");
});

const HANDS = "game=rock-paper-scissors&view=challenge&seed=1";
const UNLABELLED = sample("rock-paper-scissors", "plain.py")
  .replace('"You", yours, "Computer", mine', "yours, mine")
  .replaceAll("yours", "s2")
  .replaceAll("mine", "s1");
const question = (page) => page.getByRole("group", { name: "One quick question" });

async function openWithPython(t, query, program, options) {
  const page = await openArcade(t, query, options);
  await press(page, "Python");
  await write(page, "Start coding", program);
  return page;
}

test("one tap answers the check's question, and the answer is kept, handed in and can be undone", async (t) => {
  const page = await openWithPython(t, HANDS, UNLABELLED, { size: [360, 640] });
  await question(page).getByText("Whose score is kept in s1?").waitFor();
  assert.equal(await score(page), "No score yet");
  await sees(page, "Answer the question to get your score.");
  await expectAccessible(page);
  await press(page, "The player's");
  assert.notEqual(await score(page), "Score: 100 out of 100");
  await press(page, "Undo my answer");
  assert.ok(await control(page, "The player's").evaluate((button) => button === document.activeElement));
  await press(page, "The computer's");
  const answered = await score(page);
  assert.equal(answered, "Score: 100 out of 100");

  await reload(page);
  assert.equal(await score(page), answered);
  await sees(page, "Whose score is kept in s1? You answered: The computer's");
  await expectAccessible(page);
  if (IN_FIREFOX) return;
  const zip = await handIn(page, "Zoë O'Neill/Ng");
  assert.equal(zip.name, "Zoë O'NeillNg - rock-paper-scissors-hand-in.zip");
  const files = unzipSync(zip.bytes);
  const { rules, ...record } = JSON.parse(strFromU8(files["hand-in-extras/hand-in.json"]));
  assert.match(rules, /^\d+$/);
  assert.deepEqual(record, {
    version: 1,
    student: "Zoë O'Neill/Ng",
    game: "rock-paper-scissors",
    programs: ["rock-paper-scissors.py"],
    answers: [{ question: "Whose score is kept in s1?", answer: "The computer's" }],
    corrections: [],
  });
  const report = strFromU8(files["hand-in-extras/report.txt"]);
  assert.match(report, /The computer's score is in: s1/);
  assert.match(report, /Answered by the student:\s+Whose score is kept in s1\? The computer's/);
});

test("a program that fails under either answer has its score, and is told that the answer may change it", async (t) => {
  const page = await openWithPython(t, HANDS, UNLABELLED.replaceAll("0.5", "0.25"));
  await question(page).waitFor();
  assert.equal(await score(page), "Score: 85 out of 100");
  await sees(page, "Your answer to the question may change this score.");
});

test("assumptions that cannot be changed are not said to be", async (t) => {
  const page = await openArcade(t, "game=guess-the-number&view=challenge");
  await press(page, "Pseudocode");
  await write(
    page,
    "Start coding",
    shippedFile("guess-the-number", "solution.txt").replace("Too low", "Go higher"),
  );
  await press(page, "What the check assumed");
  await sees(page, "Your line for “Too low.”");
  await page.getByText("Worked out from what your program does.", { exact: true }).waitFor();
});

test("the cabinet follows the student's answer, also after a reload", async (t) => {
  const page = await openWithPython(t, HANDS, UNLABELLED.replace("s2 = 0", "s2 = 3"));
  const shown = [];
  for (const owner of ["The player's", "The computer's"]) {
    await press(page, owner);
    await press(page, "Play");
    shown.push(await matchScore(page));
    await reload(page);
    assert.equal(await matchScore(page), shown.at(-1));
    await press(page, "Challenge");
    await press(page, "Undo my answer");
  }
  assert.deepEqual(
    shown.map((text) => text.match(/\d+/g)),
    [
      ["0", "3"],
      ["3", "0"],
    ],
  );
});

test("an answer reaches another tab, and does not count against a program that raises no question", async (t) => {
  const page = await openWithPython(t, HANDS, UNLABELLED);
  const tab = await page.context().newPage();
  await visit(tab, page.url());
  await question(tab).waitFor();
  await page.bringToFront();
  await press(page, "The player's");
  await tab.bringToFront();
  await sees(tab, "You answered: The player's");

  await write(tab, "Keep coding", UNLABELLED.replace("print(s2, s1)", 'print("You", s2, "Computer", s1)'));
  assert.equal(await score(tab), "Score: 100 out of 100");
  assert.equal(await control(tab, "Undo my answer").count(), 0);
});

test("a fault shows what the player saw, folded on a small screen, and leads to its game and its line", async (t) => {
  const program = RIGHT.replace("import random", 'import random\nprint("100%s %n ##<b>")');
  const page = await openWithPython(t, SLOT, program.replace(" or a == c", ""));
  const ending = page.getByRole("group", { name: "The end of the game" });
  await ending.getByText("100%s %n ##<b>", { exact: true }).waitFor();

  await page.setViewportSize({ width: 360, height: 640 });
  await idle(page);
  assert.equal(await ending.count(), 0);
  await press(page, "What the player sees");
  await ending.waitFor();
  await expectAccessible(page);

  await page.setViewportSize({ width: 1280, height: 720 });
  await reload(page);
  await write(page, "Keep coding", RIGHT.replace("import random", "import random\nprint(1 / 0)"));
  await control(page, "Watch it happen").first().waitFor();
  await control(page, /^Go to line \d+$/)
    .first()
    .click();
  await idle(page);
  assert.match(await programText(page), /1 \/ 0/);
});

test("a bug is caught and stays caught, and the house can be saved", async (t) => {
  const page = await openArcade(t, SLOT);
  const solution = shippedFile("slot-machine", "solution.txt");
  await press(page, "Pseudocode");
  await press(page, "Bugs");
  await press(page, "Hint");
  await press(page, "Check");
  await sees(page, "you paid €9, the rule pays €10");
  await expectAccessible(page);
  await write(page, "Open the program", solution);
  await sees(page, "Caught it!");
  await reload(page);
  await sees(page, "1 of 5 caught");

  await press(page, "Open task");
  await page.getByRole("img", { name: /^House loses 77.8%/ }).waitFor();
  await write(page, "Change the machine", solution.replace("JACKPOT = 10", "JACKPOT = 2.25"));
  await sees(page, "You did it! The house keeps 8.33%");
  await expectAccessible(page);
});

test("an assignment offers the starter, but nothing made from the solution", async (t) => {
  const page = await newPage(t);
  await visit(page, `${pathToFileURL(makePackage(t, "html", "slot-machine", "--assignment"))}?${SLOT}`);
  const tabs = page.getByRole("tablist", { name: "Quests" }).getByRole("tab");
  assert.equal(await tabs.count(), 1);
  await press(page, "Check");
  await press(page, "Start coding");
  assert.equal(await programText(page), shippedFile("slot-machine", "starter.java"));
  assert.doesNotMatch(
    await page.evaluate(() => document.body.textContent + JSON.stringify(localStorage)),
    /JACKPOT/,
  );
});
