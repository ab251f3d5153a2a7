import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  announcements,
  control,
  expectAccessible,
  handIn,
  idle,
  newPage,
  openArcade,
  press,
  reload,
  visit,
} from "./support/arcade.mjs";
import { chooseFromMenu, editorStatus, programText, setProgram } from "./support/editor.mjs";

const OUTLINE = "game=everyday-algorithm";
const walkText = (page) => page.getByRole("group", { name: "Walk through" }).textContent();

async function missingTicks(page) {
  const ticks = await page.getByText(/^(Done|To do): /).allTextContents();
  assert.equal(ticks.length, 4);
  return ticks.filter((tick) => tick.startsWith("To do"));
}

async function showChart(page) {
  await page.getByRole("tab", { name: "Chart" }).click();
  await idle(page);
}

async function choose(page, label) {
  await page.getByRole("combobox", { name: "Outline to show" }).selectOption({ label });
  await idle(page);
}

test("an example is walked through, forwards and back, from the keyboard too", async (t) => {
  const page = await openArcade(t, OUTLINE);
  await choose(page, "Example: Finding my keys");
  assert.deepEqual(await missingTicks(page), []);
  await press(page, "Start");
  assert.match(await walkText(page), /Pat every pocket\./);
  await press(page, "Next");
  await press(page, "Yes");
  assert.match(await walkText(page), /There is a room left to search\?/);
  await expectAccessible(page);
  await press(page, "Yes");
  assert.match(String(await announcements(page)), /Search that room\./);

  await press(page, "Step back");
  await press(page, "Step back");
  assert.match(await walkText(page), /The keys are still missing\?/);
  await control(page, "No").press("Enter");
  await idle(page);
  assert.match(await walkText(page), /Promise to use the hook/);
  await page.keyboard.press("Enter");
  await idle(page);
  assert.match(await walkText(page), /That is the end/);
});

test("the ticks and the chart follow the typing, and the outline is kept", async (t) => {
  const page = await openArcade(t, OUTLINE);
  assert.deepEqual(await missingTicks(page), ["To do: At least one while"]);
  await choose(page, "Example: Pairing socks");
  await press(page, "Write your own");
  assert.match(await programText(page), /Get out of bed/);

  await setProgram(page, "while the dog is muddy\n  if it runs off\n      Chase <b>it</b>.\n  Scrub.");
  assert.deepEqual(await missingTicks(page), ["To do: Indentation is consistent"]);
  await page.getByText(/^Line 3: This block is indented by 4/).waitFor();
  await press(page, "Tidy");
  assert.deepEqual(await missingTicks(page), []);

  await reload(page);
  assert.deepEqual(await missingTicks(page), []);
  assert.match(await page.getByRole("region", { name: "Outline" }).textContent(), /Chase <b>it<\/b>/);

  const files = unzipSync((await handIn(page)).bytes);
  assert.equal(strFromU8(files["everyday-algorithm.txt"]), await programText(page));
  assert.match(strFromU8(files["hand-in-extras/flowchart.svg"]), /the dog is muddy/);
  assert.match(strFromU8(files["hand-in-extras/report.txt"]), /^Structure: 4 of 4 ticks[^/]*not your mark/);
  assert.equal(Object.keys(files).length, 4);
});

test("Run walks through the outline beside the editor, until the next edit", async (t) => {
  const page = await openArcade(t, `${OUTLINE}&view=edit`);
  await setProgram(page, "Repeat twice\n  Lather.\nIf it is clean\n  Stop\nIf not\n  Rinse.");
  await press(page, "Run");
  assert.match(await walkText(page), /Lather\./);
  await press(page, "Next");
  assert.match(await walkText(page), /Lather\./);
  await press(page, "Next");
  await press(page, "Yes");
  assert.match(await walkText(page), /Stop/);
  await press(page, "Next");
  assert.match(await walkText(page), /That is the end/);
  await expectAccessible(page);

  await setProgram(page, "If it is wet\n  Dry it.\nOtherwise, wear it.\n  Go.");
  assert.match(await editorStatus(page), /^Line 3: "Otherwise" stands on a line of its own/);
  assert.equal(await page.getByRole("group", { name: "Walk through" }).count(), 0);
});

test("an outline typed over an example, or opened from a link, can be handed in", async (t) => {
  const page = await openArcade(t, `${OUTLINE}&view=edit`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await choose(page, "Example: Beans on toast");
  assert.equal(await control(page, "Hand in").count(), 0);
  const mine = "while it is dark\n  if I am tired\n    Sleep.";
  const handedIn = async (from) => strFromU8(unzipSync((await handIn(from)).bytes)["everyday-algorithm.txt"]);
  await setProgram(page, mine);
  assert.equal(await handedIn(page), mine);

  await chooseFromMenu(page, "Copy a link");
  const home = await newPage(t);
  await visit(home, await page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await handedIn(home), mine);
});

test("on a phone, a mistake leads to its line and an empty loop is explained", async (t) => {
  const page = await openArcade(t, `${OUTLINE}&view=edit`, { size: [360, 640] });
  await setProgram(page, "Wake up.\nend while");
  await showChart(page);
  assert.match(await walkText(page), /Line 2/);
  await press(page, "Fix it");
  await setProgram(page, "while true\nend");
  await showChart(page);
  await press(page, "Start");
  assert.match(await walkText(page), /round for ever/);
  await press(page, "2 of 4");
  assert.deepEqual(await missingTicks(page), ["To do: At least one if", "To do: Blocks are clear"]);
  await expectAccessible(page);
});
