// Nothing is lost.

import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import {
  arcadeUrl,
  control,
  DIST,
  downloaded,
  idle,
  newPage,
  openArcade,
  press,
  ROOT,
  reload,
  serve,
  visit,
} from "./support/arcade.mjs";
import { chooseFromMenu, editor, programText, setProgram } from "./support/editor.mjs";
import { distFiles, makePackage, serveFiles, temporaryFolder } from "./support/packages.mjs";

const BLANK = "game=blank-page&view=edit";
const BLANK_KEY = "glass-arcade::draft/blank-page/game";
const SMALL = { size: [834, 504] };
const solution = await readFile(join(ROOT, "assets/games/fruit-machine/solution.txt"), "utf8");

const warning = (page) => page.getByRole("region", { name: "Warning" });
const cabinetText = (page) => page.getByRole("region", { name: "Cabinet" }).textContent();
const stored = (page) => page.evaluate(() => ({ ...sessionStorage, ...localStorage }));
const spin = (page) => press(page, /^Spin/);
const balance = async (page) => (await cabinetText(page)).match(/Balance: (£[\d.]*\d|\d+p)/i)[1];

async function anotherTab(page, url) {
  const tab = await page.context().newPage();
  await visit(tab, url);
  return tab;
}

async function downloadFromWarning(page) {
  return (
    await downloaded(page, () => warning(page).getByRole("button", { name: "Download my work" }).click())
  ).text;
}

test("an edited payout is played, and the edit and the balance survive a reload", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit");
  // Every spin is a pair of Cherries, so no seed is needed.
  const edited = solution
    .replace("pay(balance, 50,", "pay(balance, 777,")
    .replace("symbols[random(0, 5)]", "symbols[0]")
    .replace("symbols[random(0, 5)]", "symbols[0]")
    .replace("random(0, 5)", "random(1, 5)");
  await setProgram(page, edited);
  await press(page, "Run");
  await spin(page);
  assert.equal(await balance(page), "£8.57");
  await reload(page);
  assert.equal(await balance(page), "£8.57");
  assert.equal(await programText(page), edited);

  await setProgram(page, `${edited}if`);
  await reload(page);
  assert.equal(await programText(page), `${edited}if`);
  assert.equal(await balance(page), "£8.57", "a half-written line does not lose the game in progress");
});

test("two tabs share their edits, and neither loses the other's", async (t) => {
  const first = await openArcade(t, BLANK, SMALL);
  const second = await anotherTab(first, await arcadeUrl(BLANK));
  await setProgram(first, "print(1)");
  await editor(second).getByText("print(1)").waitFor();

  // As in a frozen tab, which hears nothing: a page gets no event for its own write.
  const theirs = (await stored(second))[BLANK_KEY].replace("print(1)", "print(2)");
  await first.close();
  await second.evaluate(([key, value]) => localStorage.setItem(key, value), [BLANK_KEY, theirs]);
  await setProgram(second, "print(3)");
  assert.match(await warning(second).textContent(), /Another tab/);
  assert.match(await downloadFromWarning(second), /print\(3\).*print\(2\)/s);
});

test("two tabs play one game, so neither can undo the other's spins", async (t) => {
  const first = await openArcade(t, "seed=1", SMALL);
  const second = await anotherTab(first, first.url());
  const open = (page) => press(page, /^Fruit Machine/);
  const shows = (page, text) =>
    page.getByRole("region", { name: "Cabinet" }).getByText(text).first().waitFor();
  await open(first);
  await spin(first);
  await spin(first);
  await open(second);
  await shows(second, await balance(first));
  const before = await balance(second);
  await spin(second);
  assert.notEqual(await balance(second), before);
  await shows(first, await balance(second));
  await reload(first);
  assert.equal(await balance(first), await balance(second));
});

test("a second tab never lowers the best run", async (t) => {
  const first = await openArcade(t, "game=fruit-machine&seed=1", SMALL);
  const second = await anotherTab(first, first.url());
  const best = ["glass-arcade::note/fruit-machine.best", "note 1\nvalue 3:900\nend"];
  await first.evaluate(([key, value]) => localStorage.setItem(key, value), best);
  await second.getByText("Best run: £9").waitFor();
  await spin(second);
  assert.equal((await stored(second))[best[0]], best[1]);
});

test("a tab that has heard nothing gives way to a newer game", async (t) => {
  const key = "glass-arcade::play/fruit-machine/game";
  const page = await openArcade(t, "game=fruit-machine&seed=1", SMALL);
  for (let round = 0; round < 3; round++) await spin(page);
  const [expected, later] = [await balance(page), (await stored(page))[key]];
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  // As in a frozen tab: a page gets no event for its own write.
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, later]);
  await spin(page);
  assert.deepEqual([await balance(page), (await stored(page))[key]], [expected, later]);
});

test("each language's text is a program of its own", async (t) => {
  const page = await openArcade(t, BLANK);
  const pseudocode = "for i = 1 to 3\n    print(i)\nnext i\n";
  await setProgram(page, pseudocode);
  await press(page, "Python");
  await reload(page);
  assert.match(await programText(page), /range\(1, 4\)/);
  await press(page, "Pseudocode");
  assert.equal(await programText(page), pseudocode);

  await setProgram(page, pseudocode.replace("3", "5"));
  await press(page, "Python");
  assert.match(await programText(page), /range\(1, 6\)/, "an untouched translation is made afresh");
  await setProgram(page, "print('mine')");
  await press(page, "Pseudocode");
  await reload(page);
  assert.equal(await programText(page), pseudocode.replace("3", "5"));
  await press(page, "Python");
  assert.equal(await programText(page), "print('mine')");
});

test("Python that the first release saved in a game's own draft opens, and stays", async (t) => {
  const record =
    "draft 1\nid 4:game\ntitle 10:My program\nfingerprint 1:1\nwas 10:pseudocode\nlanguage 6:python\ntext 8:print(1)\nend";
  const page = await openArcade(t, BLANK);
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [BLANK_KEY, record]);
  await reload(page);
  await press(page, "Pseudocode");
  assert.match(await programText(page), /^\/\/ Change anything/);
  await press(page, "Python");
  assert.equal(await programText(page), "print(1)");
});

test("what Reset replaces is still there after a reload", async (t) => {
  const page = await openArcade(t, BLANK);
  await setProgram(page, "print(1)");
  await chooseFromMenu(page, "Reset to the original");
  await reload(page);
  await page.getByRole("combobox", { name: "Which program" }).selectOption({ label: "My program (earlier)" });
  await idle(page);
  assert.equal(await programText(page), "print(1)");
});

test("two classes' files keep their work apart, and find what a file without an edition saved", async (t) => {
  async function withPrize(pence) {
    const folder = join(temporaryFolder(t), "fruit-machine");
    await cp(join(ROOT, "assets/games/fruit-machine"), folder, { recursive: true });
    await writeFile(join(folder, "solution.txt"), solution.replace("balance, 50,", `balance, ${pence},`));
    return readFile(makePackage(t, "html", folder, "--views", "play,edit"), "utf8");
  }
  const files = { "a.html": await withPrize(60), "b.html": await withPrize(70) };
  files["released.html"] = files["a.html"].replace(/,"edition":"\d+"/, "");
  const site = await serveFiles(t, files);
  const page = await newPage(t);
  const open = (name) => visit(page, `${site}${name}.html?view=edit`);

  await open("released");
  await setProgram(page, "print(1)");
  await open("a");
  assert.equal(await programText(page), "print(1)");
  await setProgram(page, "print(2)");
  await open("b");
  assert.match(await programText(page), /balance, 70,/);
  await Promise.all([page.waitForEvent("load"), control(page, "Copy it here").click()]);
  await idle(page);
  assert.equal(await programText(page), "print(2)");
  await setProgram(page, "print(3)");
  await open("a");
  assert.equal(await programText(page), "print(2)");
});

test("in WebKit, a frame on another site warns that its work may be forgotten", async (t) => {
  const arcade = await serveFiles(t, distFiles());
  const frameOf = (site) => `<iframe src="${site}index.html?${BLANK}" width="900" height="600"></iframe>`;
  const host = await serveFiles(t, {
    ...distFiles(),
    "own.html": frameOf(""),
    "other.html": frameOf(arcade),
  });
  const page = await newPage(t);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }),
  );
  for (const [name, warnings] of [
    ["own", 0],
    ["other", 1],
  ]) {
    await page.goto(`${host}${name}.html`);
    const frame = page.frames()[1];
    await idle(frame);
    await setProgram(frame, 'print("mine")');
    assert.equal(await warning(frame).getByText("may forget your work").count(), warnings);
  }
  const file = await downloaded(page, () => press(page.frames()[1], "Download my work"));
  assert.match(file.text, /print\("mine"\)/);
});

test("blocked storage is reported, and the work can be downloaded", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  };
  const page = await openArcade(t, BLANK, { ...SMALL, before });
  await setProgram(page, 'print("mine")');
  assert.match(await warning(page).textContent(), /not being saved.*blocked/);
  assert.match(await downloadFromWarning(page), /print\("mine"\)/);
});

test("full storage is reported, and saving resumes when there is room", async (t) => {
  const page = await openArcade(t, BLANK, SMALL);
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await setProgram(page, "print(1)");
  assert.match(await warning(page).textContent(), /not being saved.*full/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await setProgram(page, "print(2)");
  assert.equal(await warning(page).count(), 0);
  await reload(page);
  assert.equal(await programText(page), "print(2)");
});

for (const [kind, record, message] of [
  ["damaged", "draft 1\nid 4:game\ntitle 99:cut sho", /damaged/],
  ["newer", "draft 2\nsomething new", /newer version/],
]) {
  test(`${kind} data is kept aside and never overwritten`, async (t) => {
    const page = await openArcade(t, BLANK, SMALL);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [BLANK_KEY, record]);
    await reload(page);
    assert.match(await warning(page).textContent(), message);
    await setProgram(page, "print(1)");
    assert.ok(Object.values(await stored(page)).includes(record));
    assert.ok((await downloadFromWarning(page)).includes(record));
  });
}

test("a link carries a program and its playthrough, and replaces nothing", async (t) => {
  const sender = await openArcade(t, "game=fruit-machine&view=edit", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const shared = solution.replace("credit = 100", "credit = 900");
  await setProgram(sender, shared);
  await press(sender, "Run");
  await spin(sender);
  await chooseFromMenu(sender, "Copy a link");
  const link = await sender.evaluate(() => navigator.clipboard.readText());

  const page = await openArcade(t, "game=fruit-machine&view=edit");
  const own = solution.replace("credit = 100", "credit = 5000");
  await setProgram(page, own);
  await press(page, "Run");
  await spin(page);
  const ownBalance = await balance(page);

  await visit(page, link);
  assert.equal(await balance(page), await balance(sender));
  await press(page, "Edit");
  assert.equal(await programText(page), shared);

  await setProgram(page, `${shared}// Mine\n`);
  await visit(page, link);
  await press(page, "Edit");
  assert.equal(await programText(page), shared, "opened again, it is the sender's program in every view");
  assert.equal(await balance(page), await balance(sender));
  const which = page.getByRole("combobox", { name: "Which program" });
  assert.deepEqual(await which.getByRole("option").allTextContents(), [
    "The game",
    "Link 1: Fruit Machine",
    "Link 2: Fruit Machine",
  ]);
  await which.selectOption({ label: "Link 1: Fruit Machine" });
  await idle(page);
  assert.equal(await programText(page), `${shared}// Mine\n`);
  await press(page, "Back to the game");
  assert.equal(await programText(page), own);
  assert.equal(await balance(page), ownBalance);

  await visit(page, link.slice(0, -20));
  assert.match(await page.locator("#toast").textContent(), /link is damaged/);
});

test("Clear my work leaves nothing behind, in storage, in undo or in another tab", async (t) => {
  const page = await openArcade(t, BLANK, SMALL);
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));
  await setProgram(page, 'print("secret")');
  const other = await anotherTab(page, page.url());
  for (const name of ["Settings", "Clear my work", "Yes, clear it all"]) await press(page, name);
  await other.getByRole("heading", { name: "Glass Arcade" }).waitFor();
  assert.doesNotMatch(JSON.stringify([await stored(page), await stored(other)]), /secret/);
  assert.equal((await stored(page))["another-site"], "kept");

  await page.goBack();
  await idle(page);
  assert.doesNotMatch(await programText(page), /secret/);
  assert.ok(await control(page, "Undo").isDisabled());
});

test("in assignment mode the solution plays, but no view, address or store gives it away", async (t) => {
  const config = { version: 1, id: "set", games: ["fruit-machine"], assignment: true };
  const tag = `<script type="application/json" id="arcade-package">${JSON.stringify(config)}</script></head>`;
  const site = await serve({
    pages: { "/index.html": (await readFile(join(DIST, "index.html"), "utf8")).replace("</head>", tag) },
  });
  t.after(site.close);
  const page = await newPage(t);
  await visit(page, `${site.url}?game=fruit-machine&view=inside`);
  await spin(page);
  for (const view of ["Inside", "Edit", "Odds", "Challenge", "Play"]) {
    await press(page, view);
    assert.doesNotMatch(await page.locator("body").textContent(), /wantsToSpin|settle\(/, view);
    assert.equal(await editor(page).count(), 0, view);
  }
  assert.doesNotMatch(JSON.stringify(await stored(page)), /wantsToSpin/);
  await visit(page, `${site.url}?game=slot-machine&games=slot-machine&view=edit`);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), "Fruit Machine");
  assert.equal(await editor(page).count(), 0);
});

test("a solution reopens though its starter has changed since it was saved", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  await press(page, "Start coding");
  await setProgram(page, 'print("Mine")\n');
  await visit(page, await arcadeUrl());
  const changed = await page.evaluate(() => {
    const drafts = Object.entries(localStorage).filter(([, value]) => value.includes("Your solution"));
    for (const [key, value] of drafts)
      localStorage.setItem(key, value.replace(/fingerprint \d+:\d+/, "fingerprint 1:7"));
    return drafts.length;
  });
  assert.equal(changed, 2);
  await visit(page, await arcadeUrl("game=fruit-machine&view=edit"));
  assert.equal(await programText(page), 'print("Mine")\n');
});
