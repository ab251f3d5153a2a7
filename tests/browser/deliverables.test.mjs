// The goal beside the editor, advice, and one program in several languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import {
  announcements,
  control,
  expectAccessible,
  handIn,
  IN_FIREFOX,
  idle,
  openArcade,
  press,
  ROOT,
  reload,
} from "./support/arcade.mjs";
import { balance, reels, reply, shippedFile } from "./support/cabinet.mjs";
import { editor, programText, setProgram } from "./support/editor.mjs";

const SLOT = "game=slot-machine&view=challenge&seed=1";
const RIGHT = readFileSync(join(ROOT, "tests/marking/samples/slot-machine/plain.py"), "utf8");
const goal = (page) => page.getByRole("region", { name: "Your next step" });

test("the editor shows the next step, checks as typing pauses, and reports only a better score", async (t) => {
  const page = await openArcade(t, SLOT, { size: [360, 640] });
  await page.evaluate(() => {
    window.scores = [];
    window.glassArcade.events.on("score", ({ score }) => window.scores.push(score));
  });
  await press(page, "Python");
  await press(page, "Start coding");
  await goal(page).getByText("Spin one drum").waitFor();
  await press(page, "Brief");
  await page.getByRole("dialog").getByText("A spin costs €1.").waitFor();
  await press(page, "Close");

  await setProgram(page, RIGHT);
  await goal(page).getByText("Every rule is met!").waitFor();
  await setProgram(page, `${RIGHT}\nprint(`);
  await goal(page).getByText("Mend the mistake on line").waitFor();
  await setProgram(page, RIGHT.replace(" or a == c", ""));
  await goal(page).getByText("Bar, Cherry, Bar: €5 − €1 + €1 should leave €5.").waitFor();
  assert.ok(await editor(page).evaluate((element) => element.getRootNode().activeElement === element));
  assert.deepEqual(await page.evaluate(() => window.scores), [100]);
  await expectAccessible(page);

  await press(page, "Results");
  await press(page, /^Advice on your code/);
  const advice = page.getByRole("list", { name: "Advice" });
  await advice.getByText('"a", "b" and "c" do not say what they hold.').waitFor();
  await advice.getByText("between two lines of #").waitFor();
  await expectAccessible(page);
  await advice
    .getByRole("button", { name: /^Line \d+$/ })
    .first()
    .click();
  await idle(page);
  assert.match(await programText(page), /^import random/m);
});

test("Python is shown as pseudocode, or its line is named", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=edit");
  await press(page, "Python");
  await setProgram(page, "for go in range(3):\n    print(go)\n");
  await press(page, "Inside");
  await press(page, "Translate");
  await page.getByText("for go = 0 to 2").first().waitFor();
  await press(page, "Edit");
  await setProgram(page, "n = int(input())\nprint(bin(n))\n");
  await press(page, "Inside");
  await page.getByText("Line 2: OCR pseudocode has no form for “bin(n)”.").waitFor();
});

test("on a phone on its side, the main controls and a dialog are in sight", async (t) => {
  const page = await openArcade(t, "game=fruit-machine", { size: [640, 280] });
  const inSight = async (locator) => {
    const { y, height } = await locator.boundingBox();
    assert.ok(y >= 0 && y + height <= 280 && height >= 24, `${locator}: ${y}, ${height}`);
  };
  await inSight(control(page, /^Spin/));
  await press(page, "Settings");
  await inSight(page.getByRole("dialog"));
  await press(page, "Close");
  await press(page, "Challenge");
  await press(page, "Start coding");
  for (const name of ["Run", "Brief", "Results"]) await inSight(control(page, name));
  assert.ok((await page.locator("[data-slot=editor]").boundingBox()).height >= 100);
});

const DRUM = `import java.util.Random;
public class Drum {
    static String spin() {
        String[] symbols = {"BAR", "CHERRY", "DOLLAR"};
        return symbols[new Random().nextInt(3)];
    }
}
`;

test("the Slot Machine opens in Java, whose files are played, checked, saved and handed in as one", async (t) => {
  const page = await openArcade(t, SLOT);
  assert.ok(await control(page, "Java").isChecked());
  await press(page, "Python");
  await press(page, "Start coding");
  await setProgram(page, RIGHT);
  await press(page, "Results");
  await press(page, "Java");
  await press(page, "Start coding");
  const starter = shippedFile("slot-machine", "starter.java");
  assert.equal(await programText(page), starter);

  const main = starter.replace(
    /spin the drums.*/,
    '$&\nSystem.out.println(Drum.spin() + " " + Drum.spin() + " " + Drum.spin());',
  );
  const dataTransfer = await page.evaluateHandle(
    (files) => {
      const data = new DataTransfer();
      for (const [name, text] of Object.entries(files)) data.items.add(new File([text], name));
      return data;
    },
    { "Drum.java": DRUM, "notes.txt": "To do", "Main.java": main },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await goal(page).getByText("A go costs €1").waitFor();
  await reload(page);
  assert.equal(await programText(page), `// File: Main.java\n${main}// File: Drum.java\n${DRUM}`);

  await press(page, "Play");
  await press(page, /^Spin/);
  assert.match(await reels(page), /^Reels: \w+, \w+, \w+$/);
  await press(page, "Inside");
  await page.getByRole("heading", { name: "Java" }).waitFor();
  await press(page, "Challenge");
  if (IN_FIREFOX) return;
  const files = unzipSync((await handIn(page)).bytes);
  const held = ["Main.java", "Drum.java", "slot-machine.py"].map((name) => strFromU8(files[name]));
  assert.deepEqual(held, [main, DRUM, RIGHT]);
  assert.match(strFromU8(files["hand-in-extras/pseudocode.txt"]), /^function spin\(\)$/m);
});

test("a Java game waits for its first pull after the name, and its odds are not set against the starter's", async (t) => {
  const page = await openArcade(t, SLOT);
  await press(page, "Start coding");
  await setProgram(page, readFileSync(join(ROOT, "tests/java/games/SlotObjects.java"), "utf8"));
  await press(page, "Play");
  await reply(page, "Ada");
  assert.equal(await balance(page), "Balance: €5");
  assert.doesNotMatch((await announcements(page)).at(-1), /Bar|Cherry|Dollar/);
  await press(page, "Continue");
  assert.match((await announcements(page)).at(-1), /Bar|Cherry|Dollar/);
  await press(page, "Odds");
  await page.getByText(/^Out of money: /).waitFor();
  assert.equal(await page.getByText("What your edit changed").count(), 0);
});

test("a Slot Machine that was begun in pseudocode still opens in it", async (t) => {
  const page = await openArcade(t, SLOT);
  await press(page, "Pseudocode");
  await press(page, "Start coding");
  await setProgram(page, "print(1)");
  await press(page, "Results");
  // The first release kept no note of that language.
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (/language$|play\/slot-machine$/.test(key)) localStorage.removeItem(key);
    }
  });
  await reload(page);
  await press(page, "Keep coding");
  assert.equal(await programText(page), "print(1)");
});
