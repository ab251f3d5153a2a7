// A cabinet only watches, so it must stay truthful and usable whatever program plays on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  announcements,
  control,
  expectAccessible,
  newPage,
  openArcade,
  press,
  reload,
  visit,
} from "./support/arcade.mjs";
import {
  balance,
  cabinet,
  diagram,
  prizes,
  reels,
  reply,
  score,
  serveVariant,
  shippedFile,
  transcript,
} from "./support/cabinet.mjs";
import { setProgram } from "./support/editor.mjs";

const FRUIT = shippedFile("fruit-machine", "solution.txt");

async function openVariant(t, game, program, fields) {
  const site = await serveVariant(game, program, fields);
  t.after(() => site.close());
  const page = await newPage(t);
  await visit(page, site.url);
  return page;
}

const shows = (page, text) => cabinet(page).getByText(text).first().isVisible();

test("the prizes and the stake are those of the program that is playing", async (t) => {
  const page = await openVariant(
    t,
    "fruit-machine",
    FRUIT.replace("500", "777").replace("STAKE = 20", "STAKE = 60"),
  );
  assert.deepEqual((await prizes(page))[0], ["Three Bells", "Win £7.77", "1 in 216"]);
  assert.ok((await prizes(page)).some(([, pay]) => pay === "50p back"));
  assert.ok(await shows(page, "60p a spin"));
  await press(page, "Spin");
  assert.equal(
    (await announcements(page)).at(-1),
    "Skull, Bell, Cherry. No win. Balance 40p. Game over. 40p is not enough for a go. Down 60p after 1 spin.",
  );
  await press(page, "Play again");
  assert.equal(await balance(page), "Balance: £1");
});

test("a seventh symbol is on the reels, among the prizes and in the odds, and can be rigged", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit&seed=1");
  const seven = FRUIT.replace('"Skull"]', '"Skull", "Seven"]').replaceAll("0, 5", "0, 6");
  await setProgram(page, seven.replace('first == "Bell"', 'first == "Seven"').replace("500", "107.50"));
  await press(page, "Inside");
  await press(page, "Choose draws");
  for (const button of await control(page, "Seven").all()) await button.click();
  await press(page, "Rig it");
  await press(page, "Play");
  assert.deepEqual((await prizes(page))[1], ["Three Sevens", "Win £1.075", "1 in 343"]);
  await press(page, "Spin");
  assert.match((await announcements(page)).at(-1), /Seven, Seven, Seven\. Three Sevens\. You win £1\.075\./);
  await press(page, "Odds");
  assert.match(await page.getByRole("table", { name: "Outcomes of one go" }).textContent(), /Three Sevens/);
});

test("an unknown prompt gets a text box, and a pause within a round is passed over", async (t) => {
  const program = FRUIT.replace(
    "credit = 100",
    'print("1 for rich, 2 for poor")\ncredit = int(input("Which? ")) * 300',
  ).replace("    reel1 =", '    input("Ready? ")\n    reel1 =');
  const prompts = [
    { kind: "play", contains: "(y/n)", play: "y", quit: "n" },
    { kind: "pause", contains: "Ready", play: "" },
  ];
  const page = await openVariant(t, "fruit-machine", program, { prompts });
  assert.ok(await shows(page, "1 for rich, 2 for poor"));
  assert.ok(await page.getByRole("textbox", { name: "Which?" }).isVisible());
  await expectAccessible(page);
  await reply(page, "1");
  await press(page, "Spin");
  assert.equal(await balance(page), "Balance: £2.80");
});

test("a run-time error names its line and offers a way out", async (t) => {
  const program = FRUIT.replace("reel3 = symbols[random(0, 5)]", "reel3 = symbols[6]");
  const line = program.split("\n").findIndex((text) => text.includes("symbols[6]")) + 1;
  const page = await openVariant(t, "fruit-machine", program);
  await press(page, "Spin");
  assert.ok(await page.getByRole("heading", { name: "The program stopped" }).isVisible());
  assert.ok(await control(page, `Go to line ${line}`).isVisible());
  assert.match((await announcements(page)).at(-1), /The program stopped/);
  await expectAccessible(page);
  await press(page, "Start again");
  assert.equal(await reels(page), "Reels: not spun yet");
});

test("an endless loop leaves the page usable", async (t) => {
  const page = await openVariant(
    t,
    "fruit-machine",
    FRUIT.replace("    reel1 =", "    while true\n        n = 1\n    endwhile\n    reel1 ="),
  );
  await control(page, "Spin").click();
  await page.getByRole("heading", { name: "Still running…" }).waitFor();
  await control(page, "Stop").dblclick({ delay: 80 });
  await page.getByRole("heading", { name: "The program stopped" }).waitFor();
  await press(page, "Start again");
  assert.equal(await balance(page), "Balance: £1");
});

test("a teacher's own symbols and a fourth reel play", async (t) => {
  const symbols = ["Plum", "Watermelon", "7"];
  const program = `array names = ${JSON.stringify(symbols)}
array line[4]
credit = 100
while input("Go? (y/n) ") == "y"
    for i = 0 to 3
        line[i] = names[random(0, 2)]
    next i
    credit = credit - 5
endwhile`;
  const page = await openVariant(t, "fruit-machine", program, {
    symbols,
    reels: 4,
    roles: { credit: "credit", reels: "line" },
  });
  await press(page, "Spin");
  assert.match(await reels(page), /^Reels: ((Plum|Watermelon|7)(, |$)){4}$/);
  assert.equal(await balance(page), "Balance: 95p");
});

test("the diagram and the verb follow a game of seven moves with its own rules", async (t) => {
  const symbols = ["fire", "water", "air", "rock", "sponge", "paper", "scissors"];
  const program = `array moves = ${JSON.stringify(symbols)}
humanScore = 0
computerScore = 0
while true
    human = input("Enter human play: ")
    computer = moves[random(0, 6)]
    if human == "sponge" AND computer != human then
        print("Sponge soaks up " + computer + "!")
        humanScore = humanScore + 1
    endif
endwhile`;
  const page = await openVariant(t, "rock-paper-scissors", program, { symbols });
  assert.equal(
    await diagram(page),
    "Who beats whom. Sponge beats Fire and Water and Air and Rock and Paper and Scissors.",
  );
  await press(page, "Sponge");
  assert.equal(await score(page), "Score: You 1, Computer 0");
  assert.ok(await shows(page, /^Sponge soaks up \w+!$/));
  await expectAccessible(page);
});

test("the console plays a blank page", async (t) => {
  const page = await openArcade(t, "game=blank-page&view=play&seed=1");
  await reply(page, "%s <b>");
  const lines = await transcript(page);
  assert.equal(lines[0], "What is your name? %s <b>");
  assert.match(lines[1], /%s <b>/);
  await expectAccessible(page);
  await press(page, "Play again");
  assert.deepEqual(await transcript(page), ["What is your name? "]);
});

test("the machine follows each step, forwards and back", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=inside&seed=1");
  await press(page, "Pause");
  await press(page, "Spin");
  const seen = [];
  const look = async () => {
    const state = `${await balance(page)}. ${await reels(page)}`;
    if (state !== seen.at(-1)) seen.push(state);
  };
  for (let step = 0; step < 20 && !seen.at(-1)?.endsWith("Cherry"); step++) {
    await look();
    await press(page, "Step");
  }
  assert.deepEqual(seen, [
    "Balance: £1. Reels: not spun yet",
    "Balance: 80p. Reels: not spun yet",
    "Balance: 80p. Reels: Skull, unknown, unknown",
    "Balance: 80p. Reels: Skull, Bell, unknown",
    "Balance: 80p. Reels: Skull, Bell, Cherry",
  ]);
  for (let step = 0; step < 6; step++) await press(page, "Step back");
  await look();
  assert.equal(seen.at(-1), seen[0]);
});

test("a rigged round is marked, and sets no record", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=inside&seed=1");
  await press(page, "Choose draws");
  await press(page, "By number");
  await page.getByRole("textbox", { name: "Draws" }).fill("1, 1, 1");
  await press(page, "Rig it");
  assert.ok(await shows(page, "Next round is rigged"));
  await press(page, "Spin");
  assert.ok(await shows(page, "Rigged round"));
  assert.ok((await announcements(page)).some((text) => text.startsWith("Rigged round. Bell, Bell, Bell.")));
  await press(page, "Your run");
  assert.ok(
    await page.getByRole("dialog").getByText("Round 1, rigged: Bell, Bell, Bell. +£4.80").isVisible(),
  );
  assert.equal(await page.getByText(/^Best run: /).textContent(), "Best run: £1");
});

test("a student's Python, with its own names and prompts, plays on the machine", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit&seed=1");
  await press(page, "Python");
  await setProgram(
    page,
    `import random
pictures = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
purse = 1.0
while purse >= 0.2 and input("Another go? yes or no: ") == "yes":
    purse -= 0.2
    row = [random.choice(pictures) for _ in range(3)]
    print(row)
    if len(set(row)) == 2:
        purse += 0.5
`,
  );
  await press(page, "Run");
  assert.equal(await balance(page), "Balance: £1");
  await press(page, "Spin");
  assert.equal(await reels(page), "Reels: Skull, Bell, Cherry");
  assert.equal(await balance(page), "Balance: 80p");
});

test("the page goes on drawing while it works out how to watch a slow program", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&view=edit&seed=1");
  await press(page, "Python");
  await setProgram(
    page,
    `import random
pictures = ["Cherry", "Bell", "Lemon", "Orange", "Star", "Skull"]
purse = 100
while purse >= 20 and input("Another go? yes or no: ") == "yes":
    purse -= 20
    for tick in range(2000):
        pass
    row = [random.choice(pictures) for _ in range(3)]
    print(row)
    if len(set(row)) == 2:
        purse += 50
    print("Credit:", purse)
`,
  );
  // The notice may be gone before a locator has looked for it.
  await page.evaluate(() => {
    window.waits = 0;
    new MutationObserver(() => {
      if (document.body.textContent.includes("Getting your program ready")) window.waits++;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await press(page, "Run");
  assert.ok((await page.evaluate(() => window.waits)) > 0);
  await press(page, "Spin");
  assert.equal(await balance(page), "Balance: 80p");

  await page.evaluate(() => {
    window.waits = 0;
  });
  await press(page, "Run");
  assert.equal(await page.evaluate(() => window.waits), 0, "the same program does not wait twice");
  await press(page, "Spin");
  await press(page, "Odds");
  await reload(page);
  assert.equal(await balance(page), "Balance: 80p");
  await page.getByRole("table", { name: "Outcomes of one go" }).waitFor();
});
