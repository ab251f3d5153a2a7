// A teacher's versions of the shipped games, made by form.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import {
  downloaded,
  expectAccessible,
  newPage,
  openArcade,
  press,
  ROOT,
  reload,
  visit,
} from "./support/arcade.mjs";
import { arcadeWhateverItsStatus, temporaryFolder } from "./support/packages.mjs";

const [bundle] = buildSync({
  stdin: {
    contents: ["variant", "forms", "figures"].map((name) => `export * from "./${name}.ts";`).join("\n"),
    resolveDir: join(ROOT, "shell/teachers/variants"),
  },
  bundle: true,
  globalName: "variants",
  write: false,
}).outputFiles;
const { FORMS, applyVariant, problemWith, readVariant, staleFigures } = new Function(
  `${bundle.text}; return variants;`,
)();

function folderOf(id) {
  const folder = join(ROOT, "assets/games", id);
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );
}

const HANDS_GONE = /half a point|Score \+ 0\.5|round after round/;
/** Values unlike the shipped ones, and what may then be left in no file. */
const VERSIONS = [
  [
    "fruit-machine",
    {
      credit: 240,
      stake: 30,
      pair: 70,
      triple: 180,
      jackpot: 900,
      penalty: 60,
      symbols: ["Plum", "Cherry", "Star", "Ghost"],
    },
    /Bell|Skull|Lemon|\b(20|50|500)p?\b|£[15](?!\.?\d)|(credit|balance)\W+100\b|0, 5\)|six/,
  ],
  [
    "slot-machine",
    { credit: 12, stake: 2, pair: 3, jackpot: 25, symbols: ["Seven", "Bell", "Star", "Cherry"] },
    /\bbar\b|dollar|€(0|1|5|10)\b|balance = 5|0, 2\)/i,
  ],
  ["rock-paper-scissors", { tie: 0, scores: 0, rounds: 3 }, HANDS_GONE],
  ["lizard-spock", { tie: 1, scores: 1, rounds: 5 }, HANDS_GONE],
  ["mind-reader", { tie: 0, scores: 1, rounds: 5 }, HANDS_GONE],
  ["guess-the-number", { highest: 30 }, /\b(100|99|50)\b/],
  ["higher-or-lower", { highest: 9, points: 2 }, /\b1[23]\b|score \+ 1/],
  [
    "two-player-dice",
    { rounds: 3, bonus: 7, penalty: 4 },
    /five rounds|10 more|\+ 10|score - 5|5 away|take 5/i,
  ],
];

test("every shipped game has a form, which changes nothing until a figure is changed", () => {
  assert.deepEqual(Object.keys(FORMS).sort(), readdirSync(join(ROOT, "assets/games")).sort());
  for (const [id, form] of Object.entries(FORMS)) {
    const shipped = folderOf(id);
    const files = applyVariant(form, shipped, id, { of: id, name: "7B", values: form.shipped });
    for (const name of Object.keys(shipped).filter((each) => !each.endsWith(".json")))
      assert.equal(files[name], shipped[name], `${id}/${name}`);
  }
});

for (const [id, values, gone] of VERSIONS) {
  test(`a version of ${id} has only its own figures, and marks by them`, (t) => {
    const shipped = folderOf(id);
    assert.equal(problemWith(FORMS[id], values), "");
    const files = applyVariant(FORMS[id], shipped, "ours", { of: id, name: "7B", values });
    for (const [name, text] of Object.entries(files))
      assert.equal(text.replace(/"(weight|order)": \d+/g, "").match(gone)?.[0], undefined, name);

    const programs = {
      "solution.txt": "pass",
      "starter.txt": "fail",
      "starter.py": "fail",
      "starter.java": "fail",
    };
    if (files["plain.txt"]) programs["plain.txt"] = "pass";
    files["shipped.txt"] = shipped["solution.txt"];
    programs["shipped.txt"] = "fail";
    for (const rung of JSON.parse(files["challenge.json"]).ladder) {
      let text = files["solution.txt"];
      for (const { find, replace } of rung.edits) {
        assert.equal(text.split(find).length, 2, rung.id);
        text = text.replace(find, () => replace);
      }
      files[`bug-${rung.id}.txt`] = text;
      programs[`bug-${rung.id}.txt`] = "fail";
    }
    const folder = temporaryFolder(t);
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const paths = Object.keys(programs).map((name) => join(folder, name));
    const { results } = JSON.parse(arcadeWhateverItsStatus("check", folder, ...paths, "--json"));
    const verdicts = results.map(({ file, verdict }) => [file.slice(folder.length + 1), verdict]);
    assert.deepEqual(Object.fromEntries(verdicts), programs);
  });
}

test("version 1 of variant.json is read", () => {
  const sample =
    '{"version": 1, "of": "higher-or-lower", "name": "7B", "values": {"highest": 9, "points": 2}}';
  const { of, name, values } = readVariant({ "variant.json": sample });
  assert.deepEqual([name, problemWith(FORMS[of], values)], ["7B", ""]);
});

test("a figure is stale only while the brief keeps one that the program has lost", () => {
  const before = folderOf("fruit-machine");
  const edit = (files, name, old, now) => ({ ...files, [name]: files[name].replace(old, now) });
  const richer = edit(before, "solution.txt", "credit = 100", "credit = 300");
  assert.match(staleFigures(richer, before), /brief still says £1, and the checklist still says £1/);
  const told = edit(edit(richer, "brief.txt", "with £1", "with £3"), "game.json", "with £1", "with £3");
  assert.equal(staleFigures(told, before), "");
  assert.equal(staleFigures(edit(before, "solution.txt", "as 80p", "as 20p"), before), "");
});

test("two classes each get their own version", async (t) => {
  const page = await openArcade(t, "game=teachers");
  const field = (name) => page.getByLabel(name, { exact: true });
  const told = (words) => page.getByRole("status").filter({ hasText: words }).waitFor();
  for (const [name, prize] of [
    ["7B", "14"],
    ["8C", "6"],
  ]) {
    await press(page, "New version of Slot Machine");
    await field("Name of this version").fill(name);
    await field("Prize for three alike, in euros").fill(prize);
    await page.getByText(`Three alike win €${prize}`, { exact: true }).waitFor();
    await press(page, "Done");
    await told(`Added Slot Machine (${name})`);
  }
  await reload(page);
  await press(page, "Change Slot Machine (7B)");
  assert.equal(await field("Prize for three alike, in euros").inputValue(), "14");
  await field("Cost of a spin, in euros").fill("9");
  await told("must pay for at least one go");
  await field("Cost of a spin, in euros").fill("2");
  await told("ready to play");
  await expectAccessible(page);
  await press(page, "Done");
  await press(page, /^Slot Machine \(8C\)/);

  const file = await downloaded(page, () => press(page, "Download HTML file"));
  const path = join(temporaryFolder(t), file.name);
  writeFileSync(path, file.bytes);
  const student = await newPage(t);
  await visit(student, pathToFileURL(path).href);
  assert.equal(await student.getByRole("heading", { level: 1 }).textContent(), "Slot Machine (7B)");
  await student.getByText("€2 a spin").first().waitFor({ state: "attached" });
});

test("a symbol's plural is spelled as English spells it", () => {
  const of = "fruit-machine";
  const values = { ...FORMS[of].shipped, symbols: ["Plum", "Cherry", "Peach", "Wolf"] };
  const files = applyVariant(FORMS[of], folderOf(of), "ours", { of, name: "7B", values });
  assert.match(files["brief.txt"], /Cherries.*Wolves/s);
});

test("a version made in one tab outlives a change in another", async (t) => {
  const page = await openArcade(t, "game=teachers");
  const tab = await page.context().newPage();
  await visit(tab, page.url());
  await press(tab, "New version of Slot Machine");
  await tab.getByLabel("Name of this version").fill("9A");
  await press(tab, "Done");
  await tab.getByText("Added Slot Machine (9A)").waitFor();
  await tab.getByRole("checkbox", { name: /^Assignment mode/ }).check();
  await page.bringToFront();
  await page.getByRole("checkbox", { name: /^Assignment mode/, checked: true }).waitFor();
  await page.getByRole("checkbox", { name: /^Mind Reader/ }).check();
  await reload(page);
  assert.ok(await page.getByRole("checkbox", { name: /^Slot Machine \(9A\)/ }).isChecked());
});
