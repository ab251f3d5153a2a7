import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  announcements,
  control,
  downloaded,
  expectAccessible,
  idle,
  openArcade,
  press,
  ROOT,
  reload,
} from "./support/arcade.mjs";
import { editorStatus, programText, setProgram } from "./support/editor.mjs";

const PLANS = join(ROOT, "tests/native/design/plans");
const words = (page) => page.getByRole("textbox", { name: "Words of the box" });

// Each is typed and entered. An empty one is Enter alone, which goes on to the next place.
const FRUIT_MACHINE = [
  'symbols = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]',
  "credit = 100",
  'while credit >= 20 AND input("Spin? (y/n) ") == "y"',
  "credit = credit - 20",
  "a = symbols[random(0, 5)]",
  "b = symbols[random(0, 5)]",
  "c = symbols[random(0, 5)]",
  "print(a, b, c)",
  'if [a, b, c].count("Skull") == 3',
  "credit = 0",
  "",
  'if [a, b, c].count("Skull") == 2',
  "credit = max(0, credit - 100)",
  "",
  'if [a, b, c].count("Bell") == 3',
  "credit = credit + 500",
  "",
  "if a == b AND b == c",
  "credit = credit + 100",
  "",
  "if a == b OR b == c OR a == c",
  "credit = credit + 50",
  "",
  "",
  'print("You have " + str(credit) + "p")',
  "",
  'print("You leave with " + str(credit) + "p")',
];

async function enter(page, ...entries) {
  for (const entry of entries) {
    if (entry) await page.keyboard.insertText(entry);
    await page.keyboard.press("Enter");
    await idle(page);
  }
}

async function keys(page, ...names) {
  for (const name of names) {
    await page.keyboard.press(name);
    await idle(page);
  }
}

/** Reaches a control by Tab or Shift+Tab alone, and presses it. */
async function tabTo(page, name, key = "Tab") {
  const wanted = control(page, name);
  for (let stops = 0; !(await wanted.evaluate((element) => element === document.activeElement)); stops++) {
    assert.ok(stops < 60, `${name} cannot be reached by ${key}`);
    await page.keyboard.press(key);
  }
  await keys(page, "Enter");
}

async function tap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await idle(page);
}

test("the Fruit Machine is drawn from an empty chart by keyboard alone, and scores 100", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  await tabTo(page, "Draw a chart");
  await enter(page, ...FRUIT_MACHINE);
  assert.match(await programText(page), /^ {4}elseif a == b AND b == c then\n {8}credit = credit \+ 100\n/m);
  await expectAccessible(page);

  await control(page, "Edit").focus();
  await keys(page, "End");
  await tabTo(page, "Check that instead");
  await page.getByRole("img", { name: "Score: 100 out of 100" }).waitFor();
});

test("boxes are changed, moved, copied and deleted from the keyboard, and undo restores every byte", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=edit");
  const original = "// Title\na = 1   // one\nif a > 0 then print(a)\n\n// Last\nb = 2";
  await setProgram(page, original);
  await press(page, "Draw");
  await keys(page, "ArrowUp");
  assert.equal(await words(page).inputValue(), "b = 2");
  await page.keyboard.press("End");
  await enter(page, " + (");
  assert.match(await programText(page), /b = 2 \+ \( …\n$/);
  assert.match(String(await announcements(page)), /Changed\. Action: b = 2 \+ \( …/);

  await tabTo(page, "Move", "Shift+Tab");
  await keys(page, "ArrowUp", "ArrowUp", "Enter");
  assert.match(await programText(page), /^else\n {4}\/\/ Last\n {4}b = 2/m);
  await tabTo(page, "Copy", "Shift+Tab");
  await keys(page, "ArrowDown", "Enter");
  assert.equal((await programText(page)).match(/b = 2/g).length, 2);

  await press(page, "Show as a list");
  await press(page, "Decision: a > 0?");
  await expectAccessible(page);
  await press(page, "Delete");
  assert.doesNotMatch(await programText(page), /print|b = 2/);

  await press(page, "Undo");
  await control(page, "Decision: a > 0?").focus();
  await keys(page, "ControlOrMeta+z");
  assert.equal((await programText(page)).match(/b = 2/g).length, 1);
  const moved = await programText(page);
  await words(page).press("x");
  await keys(page, "ControlOrMeta+z");
  assert.equal(await programText(page), moved, "words that are not yet entered are undone first");
  await keys(page, "ControlOrMeta+z", "ControlOrMeta+Shift+z");
  assert.equal(await programText(page), moved);
  await keys(page, "ControlOrMeta+z", "ControlOrMeta+z");
  assert.equal(await programText(page), original);
});

test("a small chart is drawn by touch on a phone, walked through, and kept", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge", { size: [360, 640], hasTouch: true });
  const add = async (shape, text) => {
    await tap(page, control(page, shape));
    await page.keyboard.insertText(text);
    await tap(page, control(page, "Add"));
  };
  await tap(page, control(page, "Draw a chart"));
  await add("Input", "the bet");
  await add("Decision", "the bet is too big");
  await add("Output", "a warning");
  await tap(page, control(page, "Add under No of the bet is too big?"));
  await add("Action", "spin the reels");
  await tap(page, page.getByRole("img", { name: "Action: spin the reels" }));
  assert.equal(await words(page).inputValue(), "spin the reels");
  await page.getByText("4 to code").waitFor();
  await expectAccessible(page);

  const picture = await page.getByRole("group", { name: "Flowchart", exact: true }).boundingBox();
  for (const zoom of ["Zoom in", "Zoom out"])
    assert.ok((await control(page, zoom).boundingBox()).y >= picture.y + picture.height);

  await reload(page);
  await page.getByRole("group", { name: "Drawing" }).getByText("Add after spin the reels").waitFor();
  await tap(page, control(page, "Walk"));
  for (const answer of ["Next", "Next", "No"]) await tap(page, control(page, answer));
  assert.match(await page.getByRole("group", { name: "Walk through" }).textContent(), /spin the reels/);
  await tap(page, control(page, "Code"));
  assert.equal(
    await programText(page),
    "input the bet\nif the bet is too big then\n    output a warning\nelse\n    spin the reels\nendif\n",
  );
});

test("a pasted plan is recognised, starts the code, and is matched against it", async (t) => {
  const page = await openArcade(t, "game=rock-paper-scissors&view=edit");
  await setProgram(page, readFileSync(join(PLANS, "rock_paper_scissors.txt"), "utf8"));
  assert.match(await editorStatus(page), /^This is a plan/);
  await press(page, "Code it");
  await press(page, "In Python");
  assert.match(await programText(page), /elif False: {2}# TODO: human plays rock and computer plays paper\n/);

  const code = readFileSync(join(PLANS, "rock_paper_scissors.py.txt"), "utf8");
  await setProgram(page, code.replace('        print("Computer wins.")\n', ""));
  await press(page, "Chart");
  await press(page, "Match");
  const dialog = page.getByRole("dialog");
  assert.match(
    await dialog.textContent(),
    /The chart has an output that the code lacks[^.]*print computer wins/,
  );
  await expectAccessible(page);
  await press(page, "Change the code");
  await setProgram(page, code);
  await press(page, "Match");
  assert.match(await dialog.textContent(), /matches the code in structure/);

  await press(page, "Close");
  await press(page, "Challenge");
  await press(page, "Hand in");
  const files = unzipSync((await downloaded(page, () => press(page, "Download my hand-in"))).bytes);
  assert.match(strFromU8(files["hand-in-extras/chart.txt"]), /^set human score/);
  assert.match(
    strFromU8(files["hand-in-extras/report.txt"]),
    /chart: The chart matches the code in structure/,
  );
});

test("a fragment is charted, in textbook wording too, and saved for draw.io", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=edit");
  await setProgram(page, "if speed >= limit then\n    points = points - 3\nendif");
  await press(page, "Textbook wording");
  await page.getByText(/Decision: Is speed at least limit\?/).waitFor();
  await press(page, "Save or print the flowchart");
  const file = await downloaded(page, () => press(page, "Save for editing in draw.io"));
  assert.equal(file.name, "blank-page-flowchart.drawio");
  assert.match(file.text, /value="Take 3 from points"/);
});

test("a plan with choices on one line is offered its chart in any language, and a stale chart says so", async (t) => {
  const page = await openArcade(t, "game=slot-machine&view=edit");
  await press(page, "Java");
  const plan =
    "Look out of the window\nIf it is raining then take a coat\nOtherwise, wear a hat\nLeave the house";
  await setProgram(page, `${plan}\nGo back to step 1`);
  assert.match(await editorStatus(page), /^This plan cannot be charted yet\. Line 5: A chart cannot jump/);
  await setProgram(page, plan);
  await press(page, "Chart it");
  await page.getByText(/Decision: it is raining\?/).waitFor();

  const stale = page.getByText("Out of date: mend line 2.");
  await setProgram(page, "x = 1\nprint(x)");
  await setProgram(page, "x = 1\nprint(x +)");
  await stale.waitFor();
  await setProgram(page, "x = 1\nprint(x + 1)");
  assert.equal(await stale.count(), 0);
});

test("a plan is carried on from its end, and neither the cabinet nor the steps call it a mistake", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  for (const words of ["take the stake", "spin the reels"]) {
    await press(page, "Draw a chart");
    await page.keyboard.type(words);
    await page.keyboard.press("Enter");
    await idle(page);
    await press(page, "Challenge");
    await reload(page);
  }
  await page.getByText("This is a plan, with English in it. It will play here").waitFor();
  await press(page, "Draw a chart");
  assert.equal(await programText(page), "take the stake\nspin the reels\n");

  await press(page, "Start my code");
  await press(page, "In Python");
  await page
    .getByText(/^In your own program, make a list called symbols that holds Cherry, Bell, /)
    .waitFor();
  await setProgram(page, "Ask the player for a bet\nSpin the three reels\nShow them to the player\n");
  await page.getByText("This is a plan in English.").waitFor();
});

test("Change the chart puts the cursor on the box that differs, from the code or from the chart", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  await press(page, "Draw a chart");
  await setProgram(
    page,
    "input the bet\nif the bet is more than 5 then\n    output a warning\nendif\noutput goodbye\n",
  );
  await press(page, "Start my code");
  await press(page, "In Python");
  await setProgram(page, 'bet = int(input())\nif bet <= 5:\n    print("Warning")\nprint("Goodbye")\n');
  await press(page, "Chart");
  const drawing = page.getByRole("group", { name: "Drawing" });
  for (let times = 0; times < 2; times++) {
    await press(page, "Match");
    await press(page, "Change the chart");
    assert.equal(await words(page).inputValue(), "the bet is more than 5");
    await words(page).press("ArrowUp");
    await drawing.getByText(/^Add after/).waitFor();
  }

  await setProgram(page, "input the bet\nif the bet is at most 5 then\n    output a warning\nendif\n");
  await press(page, "Match");
  await press(page, "Change the chart");
  await drawing.getByText("Add after both branches of the bet is at most 5?").waitFor();
});
