import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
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
import {
  arcade,
  checkProgram,
  makePackage,
  serveFiles,
  temporaryFolder,
  unzipped,
} from "./support/packages.mjs";

const TEACHERS = "game=teachers";
const field = (page, name) => page.getByLabel(name, { exact: true });
const take = (page, name) => downloaded(page, () => press(page, name));
const told = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

async function openFile(t, file) {
  const path = join(temporaryFolder(t), file.name);
  writeFileSync(path, file.bytes);
  const page = await newPage(t);
  await visit(page, pathToFileURL(path).href);
  return page;
}

test("the page makes the same packages as the command", async (t) => {
  const page = await openArcade(t, TEACHERS);
  await expectAccessible(page);
  for (const name of [/^Slot Machine/, /^Assignment mode/, /^Odds/]) await press(page, name);
  await field(page, "Title").fill("7B <Zoë>");
  await field(page, "Pass mark").fill("55");
  await field(page, "Class seed (optional)").fill("42");
  const words = ["fruit-machine", "slot-machine", "--assignment", "--title", "7B <Zoë>", "--pass-mark", "55"];
  words.push("--seed", "42", "--views", "play,inside,edit,challenge");

  for (const [format, name] of [
    ["scorm12", "Download SCORM 1.2"],
    ["scorm2004", "Download SCORM 2004"],
  ]) {
    const zip = await take(page, name);
    assert.equal(zip.name, `7b-zoë-${format}.zip`);
    assert.equal(zip.bytes.readUInt16LE(6) & 8, 0, "an entry's sizes must come before its data");
    const [ours, theirs] = [unzipSync(zip.bytes), unzipped(makePackage(t, format, ...words))];
    assert.deepEqual(Object.keys(ours), Object.keys(theirs));
    for (const file in ours) assert.equal(Buffer.compare(ours[file], theirs[file]), 0, file);
  }
  const html = await take(page, "Download HTML file");
  assert.ok(html.bytes.equals(readFileSync(makePackage(t, "html", ...words))));
});

test("it works from disk, and previews what was chosen", async (t) => {
  const page = await newPage(t);
  await visit(page, `${pathToFileURL(DIST)}/index.html?${TEACHERS}`);
  await press(page, /^Edit/);
  await press(page, "Preview as a student");
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await idle(frame);
  await press(frame, "Spin");
  assert.deepEqual(await frame.getByRole("tab").allTextContents(), ["Play", "Inside", "Odds"]);
  assert.equal(await frame.getByText(/not being saved|storage/).count(), 0);
  await press(page, "Close preview");
  await page.waitForSelector("iframe", { state: "detached" });
});

test("a wrong setting stops a download, and says so", async (t) => {
  const page = await openArcade(t, TEACHERS, { size: [320, 640], theme: "light" });
  await field(page, "Pass mark").fill("120");
  await press(page, "Download SCORM 1.2");
  await told(page, "needs mending");
  await field(page, "Pass mark").fill("100");
  await press(page, /^Fruit Machine/);
  await press(page, "Download SCORM 1.2");
  await told(page, "Choose at least one game");
  await expectAccessible(page);
});

test("the embed code opens the chosen game and views, and never carries assignment mode", async (t) => {
  const page = await openArcade(t, TEACHERS);
  await press(page, /^Inside/);
  const code = await field(page, "Embed code").inputValue();
  await press(page, /^Assignment mode/);
  assert.equal(await field(page, "Embed code").inputValue(), "");
  await field(page, "Address of your HTML file").fill('https://school.example/a"b.html');
  assert.match(await field(page, "Embed code").inputValue(), /src="https:\/\/school.example\/a%22b.html"/);

  await page.goto(`${await serveFiles(t, { "course.html": `<!doctype html>${code}` })}course.html`);
  const frame = await (await page.waitForSelector('iframe[title="Fruit Machine"]')).contentFrame();
  await idle(frame);
  assert.deepEqual(await frame.getByRole("tab").allTextContents(), ["Play", "Edit", "Odds", "Challenge"]);
});

test("a teacher changes a prize and the brief, and the package follows", async (t) => {
  const page = await openArcade(t, TEACHERS);
  await press(page, "Change Fruit Machine");
  await expectAccessible(page);
  const text = (name) => page.getByRole("textbox", { name, exact: true });
  const changed = (await programText(page)).replace("balance, 500,", "balance, 700,");
  await setProgram(page, changed.replace("credit = 100", "credit = = 100"));
  await told(page, /^solution.txt, line 6: /);
  await press(page, "Done");
  await press(page, "Download HTML file");
  await told(page, "Fruit Machine has a mistake");

  await reload(page);
  await press(page, "Change Fruit Machine");
  await setProgram(page, changed);
  await told(page, "the brief still says £5, and the checklist still says £5");
  await press(page, "Brief");
  await text("Brief").fill("Three Bells pay seven pounds in 7B.");
  await told(page, "but the checklist still says £5");
  await told(page, "ready to play");
  const folder = unzipSync((await take(page, "Download the game's folder")).bytes);
  assert.equal(strFromU8(folder["fruit-machine/solution.txt"]), changed);
  await press(page, "Done");

  const student = await openFile(t, await take(page, "Download HTML file"));
  await student.getByText(/£7\b/).first().waitFor({ state: "attached" });
  await press(student, "Challenge");
  await student.getByText("seven pounds in 7B").waitFor({ state: "attached" });
  await press(student, "Bugs");
  assert.equal(await student.getByText("0 of 7 caught").count(), 1);
  assert.equal(await student.getByText("challenge.json").count(), 0);

  await press(page, "Change Fruit Machine");
  await press(page, "Undo all my changes");
  await press(page, "Press again to be sure");
  await page.getByText("Check the brief", { exact: true }).waitFor({ state: "detached" });
});

test("a Challenge that would go wrong for students is never called ready, nor packaged", async (t) => {
  const page = await openArcade(t, TEACHERS);
  await press(page, "Change Fruit Machine");
  const text = (name) => page.getByRole("textbox", { name, exact: true });
  const program = await programText(page);
  await setProgram(page, program.replace("(y/n)", "(yes or no)"));
  await told(page, "does not pass its own challenge");
  await setProgram(page, program.replace("credit - STAKE", "credit - 20"));
  await told(page, /ready to play.*leaves out the bug.*must be found exactly once/);
  await press(page, "Bugs and tasks");
  await text("Bugs and tasks").fill("{");
  await told(page, /challenge\.json:1:/);
  await press(page, "Done");
  await press(page, "Download HTML file");
  await told(page, "Students would see this in the Challenge of Fruit Machine");

  await press(page, /^Challenge/);
  assert.equal((await take(page, "Download HTML file")).name, "fruit-machine.html");
});

test("the page answers while a changed game is being checked", async (t) => {
  const page = await openArcade(t, TEACHERS);
  await press(page, "Change Fruit Machine");
  await setProgram(page, (await programText(page)).replace("balance, 500,", "balance, 900,"));
  await press(page, "Done");
  const turns = await control(page, "Download HTML file").evaluate(async (button) => {
    button.click();
    let count = 0;
    for (; document.querySelector(".teachers").textContent.includes("Checking Fruit Machine"); count++)
      await new Promise(setTimeout);
    return count;
  });
  assert.ok(turns > 2, `${turns} turns`);
  await told(page, "Made fruit-machine.html");
});

test("with translations off, no view gives the solution in Python", async (t) => {
  const page = await newPage(t);
  await visit(page, pathToFileURL(makePackage(t, "html", "slot-machine", "--no-translations")).href);
  await press(page, "Inside");
  assert.equal(await control(page, "Translate").count(), 0);
  await press(page, "Challenge");
  await press(page, "Python");
  for (const [quest, button] of [
    ["Bugs", "Open the program"],
    ["Open task", "Change the machine"],
  ]) {
    await press(page, quest);
    assert.equal(await control(page, "Python").count(), 0);
    await press(page, button);
    assert.match(await programText(page), /endfunction/);
    await press(page, "Challenge");
  }
});

test("a game from a folder is checked, packaged and played", async (t) => {
  const folder = join(temporaryFolder(t), "ours");
  cpSync(join(ROOT, "assets/games/mind-reader"), folder, { recursive: true });
  const settings = {
    ...JSON.parse(readFileSync(join(folder, "game.json"))),
    id: "ours",
    title: "<b>Ours</b>",
  };
  const page = await openArcade(t, TEACHERS);
  async function choose(json) {
    writeFileSync(join(folder, "game.json"), JSON.stringify(json));
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      control(page, "Add a game from a folder").click(),
    ]);
    await chooser.setFiles(folder);
  }
  await choose({ ...settings, cabinet: "pinball" });
  await told(page, /game.json: The field .cabinet./);
  await choose(settings);
  await told(page, "Added <b>Ours</b>.");
  await press(page, /^Fruit Machine/);

  const student = await openFile(t, await take(page, "Download HTML file"));
  assert.equal(await student.getByRole("heading", { level: 1 }).textContent(), "<b>Ours</b>");
  await press(student, /^paper/i);
  await press(student, "Edit");
  assert.equal(await programText(student), readFileSync(join(folder, "solution.txt"), "utf8"));
});

test("a student hands in, and the teacher marks the unzipped files again", async (t) => {
  const solution = readFileSync(join(ROOT, "assets/games/fruit-machine/solution.txt"), "utf8");
  const mine = solution.replace("// Fruit Machine", "// By Zoë");
  for (const [words, translations] of [
    [[], ["Main.java", "main.py"]],
    [["--no-translations"], []],
  ]) {
    const page = await newPage(t);
    await visit(page, pathToFileURL(makePackage(t, "html", "fruit-machine", "--assignment", ...words)).href);
    await checkProgram(page, mine);
    const files = unzipSync((await handIn(page)).bytes);
    const extras = [...translations, "flowchart.svg", "hand-in.json", "report.txt"].map(
      (name) => `hand-in-extras/${name}`,
    );
    assert.deepEqual(Object.keys(files).sort(), ["fruit-machine.txt", ...extras].sort());
    assert.equal(strFromU8(files["fruit-machine.txt"]), mine);
    assert.match(strFromU8(files["hand-in-extras/report.txt"]), /100\/100/);

    const folder = temporaryFolder(t);
    mkdirSync(join(folder, "hand-in-extras"));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    const { results } = JSON.parse(arcade("check", "fruit-machine", folder, "--json"));
    assert.deepEqual(
      results.map(({ score }) => score),
      [100],
    );
  }
});
