// How a game ends and starts again, and the lever.

import assert from "node:assert/strict";
import { test } from "node:test";
import { announcements, control, expectAccessible, idle, openArcade, press } from "./support/arcade.mjs";
import { balance, cabinet, reply, score } from "./support/cabinet.mjs";

const shows = (page, text) => cabinet(page).getByText(text, { exact: true }).isVisible();

test("a touch pulls the lever once, however far it goes, and a short pull does nothing", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&seed=1", { size: [360, 640], hasTouch: true });
  const browser = await page.context().newCDPSession(page);
  const lever = page.locator('[data-grip="lever"]');
  const { x, y } = await lever.boundingBox();
  const pull = async (distances) => {
    for (const down of [0, ...distances, null]) {
      await browser.send("Input.dispatchTouchEvent", {
        type: down === 0 ? "touchStart" : down ? "touchMove" : "touchEnd",
        touchPoints: down === null ? [] : [{ x: x + 20, y: y + 20 + down }],
      });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await idle(page);
    }
  };
  await pull([30]);
  assert.equal(await balance(page), "Balance: £1");
  await pull([40, 100, 200, 300]);
  assert.equal(await balance(page), "Balance: 80p");
  await lever.tap();
  await idle(page);
  assert.equal(await page.getByRole("list", { name: "Recent rounds" }).getByRole("listitem").count(), 2);
});

test("the top prize has a banner, the ending leads on, and Play again keeps the name", async (t) => {
  const page = await openArcade(t, "game=slot-machine&seed=1");
  await reply(page, "Sam");
  await press(page, "Spin");
  await press(page, "Spin");
  assert.ok(!(await shows(page, "Jackpot!")));
  await press(page, "Spin");
  assert.ok(await shows(page, "Jackpot!"));
  const money = (await balance(page)).split(": ")[1];
  await press(page, "Cash out");
  assert.ok(await shows(page, `You leave with ${money}`));
  assert.ok(await shows(page, `A new best: you reached ${money}`));
  await expectAccessible(page);
  await press(page, "Play again");
  assert.equal(await balance(page), "Balance for Sam: €5");
  await press(page, "Spin");
  await press(page, "Cash out");
  assert.equal(await cabinet(page).getByText("A new best").count(), 0);
  await press(page, "See the odds");
  assert.equal(await control(page, "Odds").getAttribute("aria-selected"), "true");
});

test("first to five ends the match when someone leads on five, and endless play goes on", async (t) => {
  const page = await openArcade(t, "game=mind-reader&seed=1");
  await press(page, "First to five");
  await press(page, "Rock");
  await press(page, "Rock");
  assert.ok(await shows(page, "I predicted rock: it was 1 of your 1 move so far."));
  for (let round = 0; round < 4; round++) await press(page, "Rock");
  assert.equal(await score(page), "Score: You 0.5, Computer 5.5");
  assert.match((await announcements(page)).at(-1), /Computer wins the match, 5½ to ½ after 6 rounds\.$/);
  assert.equal(await control(page, "Rock").count(), 0);
  await press(page, "Lobby");
  assert.equal(await control(page, /Continue/).count(), 0);
  await press(page, "Mind Reader");
  await press(page, "First to five");
  await press(page, "Rock");
  assert.equal(await score(page), "Score: You 0.5, Computer 6.5");
});
