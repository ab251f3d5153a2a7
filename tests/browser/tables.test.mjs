// The three machines that are played on tables.

import assert from "node:assert/strict";
import { test } from "node:test";
import { control, expectAccessible, idle, openArcade, press, reload } from "./support/arcade.mjs";
import { setProgram } from "./support/editor.mjs";

const machine = (page) => page.getByRole("group", { name: "Machine" });
const shows = (page, text) => machine(page).getByText(text).first().waitFor({ state: "attached" });
const picture = (page, name) => machine(page).getByRole("img", { name });

test("halving the range finds the secret by keyboard, and the odds say how soon", async (t) => {
  const page = await openArcade(t, "seed=1");
  await press(page, "Guess the Number");
  await page.getByRole("textbox", { name: "Your guess" }).focus();
  let guesses = 0;
  while ((await control(page, "Play again").count()) === 0) {
    const left = await machine(page)
      .getByText(/^Left: /)
      .textContent();
    const [lowest, highest = lowest] = left.match(/\d+/g).map(Number);
    await page.keyboard.type(`${Math.floor((lowest + highest) / 2)}\n`);
    await idle(page);
    assert.ok(++guesses <= 7);
  }
  await shows(page, `Correct! Tries: ${guesses}`);
  await shows(page, `Guesses: ${guesses}`);
  await expectAccessible(page);
  await page.getByText(`Fewest guesses: ${guesses}`).waitFor({ state: "attached" });

  // The seed gives the same secret again.
  const [secret] = (
    await page
      .getByRole("listitem")
      .filter({ hasText: /^\d+: / })
      .first()
      .textContent()
  ).split(":");
  await press(page, "Play again");
  await page.getByRole("textbox", { name: "Your guess" }).fill(secret);
  await press(page, "Guess");
  await shows(page, "Tries: 1 A new best!");
  await press(page, "See the odds");
  await page.getByText("Mean guesses: 5.80").waitFor({ state: "attached" });
});

test("a card is not shown until it has been dealt, and a reload finds the game as it was", async (t) => {
  const page = await openArcade(t, "game=higher-or-lower&seed=3", { motion: true, size: [360, 640] });
  await control(page, "Higher").click();
  await picture(page, "Card: being dealt").waitFor({ state: "attached" });
  await idle(page);
  await shows(page, "Cards: 2");
  const [, card] = (
    await machine(page)
      .getByText(/The next card is/)
      .textContent()
  ).match(/is (\d+)/);
  await reload(page);
  assert.equal(await picture(page, new RegExp(`^Card: ${card}$`)).count(), 1);
  await expectAccessible(page);
});

test("ten rolls name a winner, and another dice game plays on the same table", async (t) => {
  const page = await openArcade(t, "game=two-player-dice&seed=1");
  for (let roll = 0; roll < 10; roll++) await press(page, "Roll");
  await shows(page, /Player [12] wins!/);
  await press(page, "Edit");
  const program = `score = 0
while input("Throw or stick? (t/s) ") == "t"
    score = score + random(1, 6)
    print("Your score is " + str(score))
endwhile
`;
  await setProgram(page, program);
  await press(page, "Play");
  await press(page, "Throw");
  const score = (
    await machine(page)
      .getByText(/^Score: /)
      .textContent()
  ).slice(7);
  assert.equal(await picture(page, `Dice: ${score}`).count(), 1);
  await press(page, "Type an answer");
  await page.getByRole("textbox", { name: "Your answer" }).fill("x");
  await press(page, "Enter");
  await control(page, "Play again").waitFor();
});
