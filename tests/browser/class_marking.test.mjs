import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import {
  control,
  DIST,
  downloaded,
  expectAccessible,
  handIn,
  idle,
  newPage,
  openArcade,
  press,
  ROOT,
  reload,
  visit,
} from "./support/arcade.mjs";
import { programText, setProgram } from "./support/editor.mjs";
import { arcadeWhateverItsStatus, temporaryFolder } from "./support/packages.mjs";

const GAME = "rock-paper-scissors";
const RIGHT = readFileSync(join(ROOT, "tests/marking/samples", GAME, "plain.py"), "utf8");
const WRONG = RIGHT.replace("gap == 1", "gap == 2");
const UNLABELLED = RIGHT.replace('"You", yours, "Computer", mine', "yours, mine")
  .replaceAll("yours", "s2")
  .replaceAll("mine", "s1");
const WORKSHEET = `\ufeffIdentifier,"Full name",Grade,"Maximum Grade","Feedback comments"
"Participant 17","Zoë Ng",,20.00,
"Participant 18","Al Roe",,20.00,
"Participant 19","Di Poe",,20.00,
`;
const EXPORT = `Student,ID,Section,Game (8)
    Points Possible,,,20.00
"Ng, Zoë",41,A,
"Roe, Al",42,A,
"Poe, Di",43,A,
`;

const bytesOf = (contents) => (typeof contents === "string" ? strToU8(contents) : contents);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, each]) => [name, bytesOf(each)])));
const moodle = (name, id, file) => `${name}_${id}_assignsubmission_file/${file}`;
const take = (page, name) => downloaded(page, () => press(page, name));
const field = (page, name) => page.getByLabel(name, { exact: true });
const told = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

async function roll(page) {
  const rows = await page.getByRole("list", { name: "Students" }).getByRole("button").allTextContents();
  return rows.map((row) => row.trim());
}

async function drop(page, files) {
  const plain = Object.entries(files).map(([name, contents]) => [name, [...bytesOf(contents)]]);
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, plain);
  await idle(page);
}

async function clear(page) {
  await press(page, "Clear");
  await press(page, "Delete it");
}

function written(t, files) {
  const folder = temporaryFolder(t);
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

test("real Hand in zips go through each layout to a filled gradebook, as they do in the command", async (t) => {
  const page = await openArcade(t, `game=${GAME}&view=challenge`);
  await press(page, "Python");
  const zips = [];
  for (const [name, program] of [
    ["Zoë Ng", RIGHT],
    ["Al Roe", WRONG],
  ]) {
    await press(page, /^(Start|Keep) coding/);
    await setProgram(page, program);
    await press(page, "Challenge");
    zips.push((await handIn(page, name)).bytes);
  }
  const [zoe, al] = zips;
  const receipt = (user) => `Game_${user}_attempt_2025-01-31-09-30-00`;
  const layouts = [
    [
      WORKSHEET,
      {
        [moodle("Zoë Ng", 17, "a.zip")]: zoe,
        [moodle("Al Roe", 18, "a.zip")]: al,
        [moodle("Di Poe", 19, "a.py")]: "",
      },
    ],
    [EXPORT, { "ngzo_41_1_a.zip": zoe, "roeal_LATE_42_2_a.zip": al }],
    [
      WORKSHEET,
      {
        [`${receipt("zng")}.txt`]: "Name: Zoë Ng (zng)\n",
        [`${receipt("zng")}_a.zip`]: zoe,
        [`${receipt("aroe")}.txt`]: "Name: Al Roe (aroe)\n",
        [`${receipt("aroe")}_a.zip`]: al,
      },
    ],
    [WORKSHEET, { "Zoë Ng/a.zip": zoe, "Al Roe/a.zip": al }],
    [EXPORT, { "1.zip": zoe, "2.zip": al }],
  ];

  await visit(page, page.url().replace(/\?.*/, "?game=teachers"));
  for (const [book, download] of layouts) {
    const files = { "all.zip": zip(download), "book.csv": book };
    await drop(page, files);
    await press(page, "Marks and feedback");
    const { text } = await take(page, "Download the filled gradebook");
    const marks = text.split("\n").filter((line) => /Ng|Roe|Poe/.test(line));
    assert.deepEqual(
      marks.map((line) => line.match(/(?:(?:Ng|Roe|Poe)"|,A),([\d.]*)/)[1]),
      ["20", "14", ""],
    );
    const folder = written(t, files);
    assert.equal(
      text,
      arcadeWhateverItsStatus(
        "check",
        GAME,
        join(folder, "all.zip"),
        "--gradebook",
        join(folder, "book.csv"),
      ),
    );
    await clear(page);
  }

  // The teacher has since changed the game, and marks against that.
  await press(page, "Put it in your course");
  await press(page, "Change Rock-Paper-Scissors");
  await setProgram(page, (await programText(page)).replace("0.5", "0.25"));
  await press(page, "Done");
  await drop(page, { "1.zip": zoe });
  assert.deepEqual(await roll(page), ["Zoë Ng Pass, 100/100 100"]);
  await field(page, "Mark against").selectOption({ index: 0 });
  await idle(page);
  assert.deepEqual(await roll(page), ["Zoë Ng Undecided · another version"]);
  await press(page, /^Mark them against this version anyway/);
  assert.match((await roll(page))[0], /Fail/);
});

test("a teacher's answers, marks and rubric outlast a reload, late work and a saved file", async (t) => {
  const page = await openArcade(t, "game=teachers");
  await press(page, "Mark a class");
  await expectAccessible(page);
  await field(page, "Mark against").selectOption("Rock-Paper-Scissors");
  const crash = RIGHT.replace("import random", 'import random  # Al Roe\nprint("<b>Al</b>", 1 / 0)');
  const work = {
    [moodle("=Al Roe", 18, "a.py")]: crash,
    [moodle("=Al Roe", 18, "plan.txt")]: "My <i>plan</i> is to ask the player first\nand then to pick a move",
    [moodle("Di Poe", 19, "a.py")]: UNLABELLED,
    [moodle("Zoë Ng", 17, "a.py")]: `${UNLABELLED}# Mine\n`,
  };
  await drop(page, { "all.zip": zip(work), "book.csv": WORKSHEET.replace("Al Roe", "=Al Roe") });
  await told(page, "0 passed, 1 failed, 2 undecided.");
  assert.equal(await page.getByTitle("The line at fault").textContent(), 'print("<b>Al</b>", 1 / 0)');
  await page.getByText("plan.txt").click();
  await page.getByText("My <i>plan</i>").waitFor();
  await field(page, "Override, out of 100").fill("35");
  await field(page, "Comment to the student").fill("See <me>");
  await page.keyboard.press("Alt+ArrowDown");
  await page.getByRole("heading", { name: "Di Poe" }).waitFor();
  assert.ok(await field(page, "Comment to the student").evaluate((each) => each === document.activeElement));
  await expectAccessible(page);
  await press(page, "The computer's");
  await told(page, "2 passed, 1 failed, 0 undecided.");

  await press(page, "At a glance");
  await expectAccessible(page);
  await press(page, "Show an example, with no name");
  assert.match(await page.getByRole("dialog").textContent(), /^(?!.*\b(Al|Roe)\b).*1 \/ 0/s);
  await press(page, "Close");
  await press(page, "Likely copies");
  await page.getByText("Di Poe and Zoë Ng, 100% alike").click();
  await press(page, "Rubric");
  await press(page, "Chart 40, code 60");
  await press(page, "Students");
  await page.getByText("Still to fill in: Flowchart, Comments").waitFor();
  for (const name of [
    "Flowchart, out of 40",
    "Comments, out of 6",
    "Enhancements, out of 6",
    "Compiling, out of 6",
  ])
    await field(page, name).fill("5");
  await idle(page);

  await reload(page);
  const marks = async () => (await roll(page)).map((row) => row.match(/ ([\d.]+)$/)?.[1]);
  assert.deepEqual(await marks(), ["35", "62", undefined]);
  await drop(page, { "bad.zip": "<html>" });
  await told(page, "bad.zip: This zip is damaged");
  await drop(page, {
    "late.zip": zip({
      ...work,
      [moodle("=Al Roe", 18, "a.py")]: WRONG,
      [moodle("Ed Low", 20, "a.py")]: RIGHT,
    }),
  });
  await told(page, "Added 1 student. New work from =Al Roe. 2 students unchanged.");
  await page.getByText("The work has changed since you gave your marks.").waitFor();

  const saved = await take(page, "Save as a file");
  await clear(page);
  await reload(page);
  assert.deepEqual(await roll(page), []);
  await drop(page, { "saved.json": saved.text.replace('"version":1', '"version":2') });
  await told(page, "saved by a later release");
  await drop(page, { "saved.json": saved.text });
  assert.deepEqual(await marks(), ["35", "62", undefined, undefined]);

  await press(page, "Marks and feedback");
  await expectAccessible(page);
  assert.match(
    (await take(page, "Download the filled gradebook")).text,
    /"=Al Roe",7,20.00,.*See &lt;me&gt;.*\n.*"Di Poe",12.4,/,
  );
  assert.match((await take(page, "Download CSV")).text, /"'=Al Roe","18","35","See <me>"/);
  const pages = unzipSync((await take(page, "Download feedback pages")).bytes);
  assert.equal(Object.keys(pages).length, 5);
  assert.match(
    strFromU8(pages["Di Poe_19_assignsubmission_file_feedback.html"]),
    /Mark: 62 out of 100.*Flowchart: 5 of 40/s,
  );
});

test("on a page opened from disk, a folder is dropped or chosen, and a marking of version 1 opens", async (t) => {
  const page = await newPage(t, { size: [360, 640] });
  await visit(page, `${pathToFileURL(join(DIST, "index.html"))}?game=teachers`);
  await drop(page, { "saved.json": readFileSync(join(ROOT, "tests/classroom/samples/marking-1.json")) });
  assert.deepEqual(await roll(page), ["Jo Lee Pass, 100/100 90"]);

  const folder = written(t, { "7B/Al/game.py": "x = (", "7B/Di/game.py": "", "Ed Low/game.py": "x = (" });
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, "7B")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 180, y: 300, data });
  await told(page, "Added 2 students.");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    control(page, "Choose a folder").click(),
  ]);
  await chooser.setFiles(join(folder, "Ed Low"));
  await told(page, "1 passed, 2 failed, 1 undecided.");
  assert.match((await roll(page)).join("|"), /^Al .*\|Di .*\|Ed Low .*\|Jo Lee /);
  assert.ok(await page.locator(".teachers").evaluate((each) => each.scrollWidth <= each.clientWidth));
});

test("Java files that were pasted as one text are handed in apart, and marked as one, under a slim header", async (t) => {
  const student = await openArcade(t, "game=slot-machine&view=challenge");
  await press(student, "Start coding");
  const joined = readFileSync(join(ROOT, "tests/java/games/SlotObjects.java"), "utf8");
  const [main, player, drum] = joined.split(/^\/\/ File: .*\n/m).slice(-3);
  await setProgram(student, drum + player + main);
  await press(student, "Results");
  const { bytes } = await handIn(student);
  const files = unzipSync(bytes);
  const held = ["SlotObjects", "Player", "Drum"].map((name) => strFromU8(files[`${name}.java`]).trim());
  assert.deepEqual(held, [main.trim(), player.trim(), drum.trim()]);

  const page = await openArcade(t, "game=teachers");
  await drop(page, { "hand-in.zip": bytes });
  assert.match((await roll(page)).join(), /100/);
  assert.ok((await page.getByRole("list", { name: "Students" }).boundingBox()).y < 720 / 3);
});
