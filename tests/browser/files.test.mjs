import assert from "node:assert/strict";
import { test } from "node:test";
import { expectAccessible, idle, openArcade, press } from "./support/arcade.mjs";
import { savedProgram, variables } from "./support/inside.mjs";

const PROGRAM = `import os

class Counter:
    def __init__(self):
        self.runs = 0

counter = Counter()
if os.path.exists("runs.txt"):
    counter.runs = int(open("runs.txt").read())
counter.runs += 1
with open("runs.txt", "w") as file:
    file.write(str(counter.runs))
input("Done? ")
`;

test("a program's files can be seen and changed, and last through a reload", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=inside&seed=1", {
    before: savedProgram(PROGRAM, { language: "python" }),
  });
  const showFiles = async () => {
    await page.getByRole("tab", { name: "Files" }).click();
    await idle(page);
  };
  const text = page.getByRole("textbox", { name: "What runs.txt holds" });
  await showFiles();
  assert.equal(await text.inputValue(), "1");
  assert.match((await variables(page)).join(), /counter = Counter\(runs=1\)/);
  await expectAccessible(page);

  await text.fill("41");
  await press(page, "Save and restart");
  await idle(page);
  assert.equal(await text.inputValue(), "42");

  await page.reload();
  await showFiles();
  assert.equal(await text.inputValue(), "42");

  await press(page, "New file");
  // The dialog is painted on the canvas, below any visible HTML.
  assert.ok(await page.locator("textarea").isHidden());
  await page.getByRole("textbox", { name: "File name" }).fill("notes.txt");
  await press(page, "Make it");
  assert.equal(await page.getByRole("textbox", { name: "What notes.txt holds" }).inputValue(), "");
  await press(page, "Delete");
  await idle(page);
  assert.equal(await text.inputValue(), "44");
});
