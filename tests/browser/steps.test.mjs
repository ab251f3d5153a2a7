import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import {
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
import { shippedFile } from "./support/cabinet.mjs";
import { editor, programText, setProgram } from "./support/editor.mjs";
import { makePackage } from "./support/packages.mjs";
import { ENDINGS, GAMES_WITH_STEPS, stepsOf } from "./support/steps.mjs";

const goal = (page) => page.getByRole("region", { name: "Your next step" });
const atStep = (page, name) => goal(page).getByRole("heading", { name, exact: true }).waitFor();
const FRUIT = stepsOf("fruit-machine", "Python");

async function startCoding(t, game, language, options) {
  const page = await openArcade(t, `game=${game}&view=challenge&seed=1`, options);
  await press(page, language);
  await press(page, "Start coding");
  return page;
}

// Pasted lines are judged at once. A change of a few characters waits for a pause, so two games are built at a time.
describe("every step, in each language", { concurrency: 2 }, () => {
  for (const game of GAMES_WITH_STEPS) {
    test(game, async (t) => {
      const page = await openArcade(t, `game=${game}&view=challenge&seed=1`, { size: [360, 480] });
      for (const language of Object.keys(ENDINGS)) {
        await press(page, language);
        await press(page, "Start coding");
        await editor(page).focus();
        for (const { title, program } of stepsOf(game, language)) {
          await atStep(page, title);
          await page.keyboard.press("ControlOrMeta+a");
          await page.keyboard.insertText(program);
        }
        await atStep(page, "You built it!");
        await press(page, "Results");
      }
      await page.getByRole("img", { name: /^\d of 5 stars\..* Build: earned/ }).waitFor();
    });
  }
});

test("the machine lights as it is built, and a student who is ahead or stuck can skip", async (t) => {
  const page = await startCoding(t, "fruit-machine", "Python");
  const machine = (words) => page.getByRole("img", { name: `Your machine. ${words}` }).waitFor();
  await machine("0 of 3 reels spin. 0 of 11 steps are done.");
  await goal(page)
    .getByText(/^Under the TODO for step 1/)
    .waitFor();
  // The cursor starts under the first TODO.
  await page.keyboard.type("print(random.choice(symbols))");
  await goal(page).getByText("Done: Spin one reel!").waitFor();
  await machine("1 of 3 reels spin. 1 of 11 steps are done.");

  await setProgram(page, FRUIT[5].program);
  await atStep(page, "The jackpot");
  await machine("3 of 3 reels spin. 6 of 11 steps are done.");
  await press(page, "Go to step 7");
  await page.keyboard.type("x = 1");
  assert.match(await programText(page), /the jackpot\.\n {4}x = 1\n/);
  await setProgram(page, FRUIT[6].program.replace('reel1 == "Bell" and reel2 == "Bell" and', "reel1 and"));
  await goal(page).getByText("That breaks step 3.").waitFor();
  await atStep(page, "The jackpot");
  await setProgram(page, FRUIT[5].program);
  await press(page, "Step 10: Stop when broke");
  await goal(page).getByText("your game allows another go").waitFor();
  await expectAccessible(page);

  await setProgram(page, `${FRUIT[5].program}print(`);
  await reload(page);
  await atStep(page, "The jackpot");
  await goal(page).getByText("Mend the mistake on line").waitFor();
});

test("a crash is shown beside the editor, and holds the step", async (t) => {
  const page = await startCoding(t, "fruit-machine", "Pseudocode");
  const steps = stepsOf("fruit-machine", "Pseudocode");
  await setProgram(page, steps[3].program);
  await atStep(page, "Spot any pair");
  await setProgram(page, steps[4].program.replace("reel1 == reel3 OR reel2 == reel3", "reel3"));
  await goal(page).getByText("Sometimes your program stops on line").waitFor();
  await idle(page);
  await atStep(page, "Spot any pair");
  await setProgram(page, steps[4].program);
  await goal(page).getByText("Done: Spot any pair!").waitFor();
});

test("the last step shows its fault at once, and a table lights as it is built", async (t) => {
  const page = await startCoding(t, "guess-the-number", "Python", { size: [834, 504] });
  const steps = stepsOf("guess-the-number", "Python");
  await page.getByRole("img", { name: "The lock is shut" }).waitFor();
  await setProgram(page, `${steps.at(-1).program}\nif secret == 77:\n    print("Too low.")`);
  await atStep(page, "Pass the full check");
  await goal(page)
    .getByText(/^So far: .*77/)
    .waitFor();
  await page.getByRole("img", { name: /^The lock is open/ }).waitFor();
});

test("a bug is caught beside the editor, which leads on to the next", async (t) => {
  const page = await openArcade(t, "game=guess-the-number&view=challenge&seed=1", { size: [360, 640] });
  const bug = page.getByRole("region", { name: "Your bug" });
  await press(page, "Bugs");
  await press(page, "Open the program");
  await bug.getByText("Bug 1: One too many. Not caught yet.").waitFor();
  await press(page, "Hint");
  const [{ hint }] = JSON.parse(shippedFile("guess-the-number", "challenge.json")).ladder;
  await page.getByRole("dialog", { name: "Hint for bug 1" }).getByText(hint).waitFor();
  await press(page, "Close");
  await setProgram(page, shippedFile("guess-the-number", "solution.txt"));
  await bug.getByText("Caught it!").waitFor();
  await expectAccessible(page);
  await press(page, "Next bug");
  await bug.getByText("Bug 2: Right and wrong. Not caught yet.").waitFor();
  assert.match(await programText(page), /guess >= secret/);
});

test("on a phone, four hints finish a step, and Hand in records them", async (t) => {
  const page = await startCoding(t, "fruit-machine", "Python", { size: [360, 640] });
  await setProgram(page, FRUIT[2].program);
  await press(page, "Hint");
  const hint = page.getByRole("dialog");
  await hint.getByText("Cherry Cherry Bell", { exact: true }).waitFor();
  assert.equal(await hint.getByText("sock1").count(), 0);
  await press(page, /Show me where$/);
  await hint.getByText("# TODO steps 4 and 5").waitFor();
  await press(page, /Show me an example$/);
  await hint.getByText("if sock1 == sock2:").waitFor();
  await press(page, /Give me the lines to sort$/);
  for (const line of ["if reel1 != reel2:", "prize = 50"]) await press(page, line);
  await hint.getByText("Piece 1 is not right").waitFor();
  await expectAccessible(page);
  for (const line of ["if reel1 != reel2:", "if reel1 == reel2:", "prize = 50", "Put them in my program"])
    await press(page, line);
  await atStep(page, "Spot any pair");
  const code = (text) => text.split("\n").filter((line) => line.trim());
  assert.deepEqual(code(await programText(page)), code(FRUIT[3].program));

  await press(page, "Hint");
  await press(page, "Step through it in Inside");
  assert.equal(await control(page, "Inside").getAttribute("aria-selected"), "true");
  await press(page, "Challenge");
  const files = unzipSync((await handIn(page)).bytes);
  assert.equal(JSON.parse(strFromU8(files["hand-in-extras/hand-in.json"])).hints.length, 2);
  assert.match(
    strFromU8(files["hand-in-extras/report.txt"]),
    /Hints taken:\s+Spot a pair: .*\(help 4 of 4\)\s+Spot any pair: .*\(help 1 of 4\)/,
  );
});

test("an assignment withholds the lines and the simpler version", async (t) => {
  const page = await newPage(t);
  await visit(page, `${pathToFileURL(makePackage(t, "html", "fruit-machine", "--assignment"))}?view=edit`);
  assert.equal(await control(page, "Read a simpler version").count(), 0);
  for (const name of ["Challenge", "Start coding", "Hint", /Show me where$/, /Show me an example$/])
    await press(page, name);
  await page.getByText("pet = pets[random(0, 2)]").waitFor();
  assert.equal(await control(page, /^Still stuck/).count(), 0);
});

test("the lobby is as it was for a newcomer, and then has stars, Continue and the next thing to try", async (t) => {
  const page = await openArcade(t, "seed=1");
  const card = async (words) => {
    await press(page, "Lobby");
    const description = await control(page, "Fruit Machine").getAttribute("aria-description");
    assert.match(description, words);
  };
  assert.equal(await control(page, /^Next: /).count(), 0);
  await press(page, "Fruit Machine");
  await press(page, /^Spin/);
  await card(/1 of 5 stars\. Continue, (80p|£\d(\.\d0)?)\.$/);
  await expectAccessible(page);

  await press(page, "Next: Look inside Fruit Machine");
  await card(/2 of 5 stars/);
  await press(page, "Next: Change the code of Fruit Machine");
  await press(page, "Read a simpler version");
  const plain = shippedFile("fruit-machine", "plain.txt");
  assert.equal(await programText(page), plain);
  await setProgram(page, plain.replace("credit = 100", "credit = 900"));
  await press(page, "Run");
  await press(page, /^Spin/);
  await card(/3 of 5 stars\. Continue\.$/);

  await press(page, "Next: Mend a bug in Fruit Machine");
  await press(page, "Open the program");
  assert.equal(await programText(page), plain.replace(" OR reel1 == reel3", ""));
  // Work that was begun on the game's own program still counts.
  await setProgram(page, shippedFile("fruit-machine", "solution.txt"));
  await press(page, "Challenge");
  await card(/4 of 5 stars/);
  await reload(page);
  await press(page, "Next: Build Fruit Machine");
  await press(page, "Start coding");
  await setProgram(page, plain);
  await goal(page).getByText("This is the game's own program").waitFor();
  await setProgram(page, stepsOf("fruit-machine", "Pseudocode")[1].program);
  await atStep(page, "Take the stake");
  await idle(page);
  await card(/4 of 5 stars/);
  await control(page, "Next: Carry on with step 3 of Fruit Machine").waitFor();
});

test("half a test holds the steps, and a bug shows its symptom as soon as it is opened", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=challenge");
  for (const name of ["Python", "Start coding"]) await press(page, name);
  const spin = ["a", "b", "c"].map((reel) => `    ${reel} = random.choice(symbols)\n`).join("");
  const lines = `${spin}    print(a, b, c)\n    credit -= 20\n    if a == b or c:\n        credit += 50\n`;
  await setProgram(page, (await programText(page)).replace("    # Each go starts", `${lines}$&`));
  const goal = page.getByRole("region", { name: "Your next step" });
  await goal.getByText(/By itself, c counts as true/).waitFor();
  await goal.getByText("Step 1 of 11").waitFor();

  for (const name of ["Challenge", "Bugs", "Open the program"]) await press(page, name);
  await page
    .getByRole("region", { name: "Your bug" })
    .getByText(/the rule pays/)
    .waitFor();
});

test("hints do not offer a step's lines for a fault that lies outside them", async (t) => {
  const page = await startCoding(t, "fruit-machine", "Python", { size: [360, 640] });
  await setProgram(page, FRUIT[3].program.replace("    credit = credit + prize\n", ""));
  await goal(page).getByText("nothing adds it to the money").waitFor();
  await press(page, "Hint");
  const hint = page.getByRole("dialog");
  await press(page, /Show me where$/);
  await hint.getByText("Something is missing").waitFor();
  await press(page, /Show me an example$/);
  await hint.getByText("credit = credit + prize").waitFor();
  assert.equal(await hint.getByRole("button", { name: /Still stuck/ }).count(), 0);
});
