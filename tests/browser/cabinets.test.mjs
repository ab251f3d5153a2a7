// The lobby and the shipped games, played as a student would play them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  announcements,
  arcadeUrl,
  control,
  expectAccessible,
  idle,
  newPage,
  openArcade,
  press,
  reload,
  serve,
} from "./support/arcade.mjs";
import { balance, cabinet, diagram, prizes, reels, reply, score, transcript } from "./support/cabinet.mjs";

const lastAnnouncement = async (page) => (await announcements(page)).at(-1);

// `steps` are buttons to press, apart from the Slot Machine's first; `typed` is the same in a terminal.
const GAMES = [
  {
    id: "fruit-machine",
    title: "Fruit Machine",
    steps: ["Spin", "Spin", "Spin", "Cash out"],
    typed: "y,y,y,n",
    prompt: /\(y\/n\)/,
  },
  {
    id: "slot-machine",
    title: "Slot Machine",
    name: "Zoë",
    steps: ["Spin", "Spin", "Cash out"],
    typed: "Zoë,,1,2",
    prompt: /your name|Press Enter|enter 1/,
  },
  {
    id: "rock-paper-scissors",
    title: "Rock-Paper-Scissors",
    steps: ["Rock", "Paper", "Scissors", "Finish"],
    typed: "rock,paper,scissors,quit",
    prompt: /^Enter human/,
  },
  {
    id: "lizard-spock",
    title: "Rock-Paper-Scissors-Lizard-Spock",
    steps: ["Spock", "Lizard", "Finish"],
    typed: "Spock,lizard,quit",
    prompt: /^Enter human/,
  },
  {
    id: "mind-reader",
    title: "Mind Reader",
    steps: ["Rock", "Rock", "Finish"],
    typed: "rock,rock,quit",
    prompt: /^Enter human/,
  },
];

/** Opens a game from the lobby, plays it to its end, and compares the transcript with the terminal's. */
async function playThrough(page, game, { audit = false } = {}) {
  await press(page, game.title);
  if (game.name) await reply(page, game.name);
  for (const step of game.steps) {
    if (audit && step === game.steps.at(-1)) await expectAccessible(page);
    await press(page, step);
  }
  assert.ok(await control(page, "Play again").isVisible());
  await press(page, "Transcript");
  const input = `${game.typed.replaceAll(",", "\n")}\n`;
  const native = execFileSync(process.env.ARCADE, ["run", game.id, "--seed", "11", "--no-prompts"], {
    input,
  });
  const shown = (await transcript(page)).filter((line) => !game.prompt.test(line));
  assert.deepEqual(shown, native.toString().split("\n").filter(Boolean));
  if (await page.getByRole("dialog").isVisible()) await press(page, "Close");
  await press(page, "Lobby");
}

test("each game plays without WebGL as it does in a terminal, and axe-core finds nothing", async (t) => {
  const page = await openArcade(t, "seed=11");
  await expectAccessible(page);
  for (const game of GAMES) await playThrough(page, game, { audit: true });
  assert.equal(await page.evaluate(() => glassArcade.statistics.renderer), "software");
});

test("each game plays with WebGL", async (t) => {
  const page = await openArcade(t, "seed=11", { webgl: true, size: [1120, 500] });
  for (const game of GAMES) await playThrough(page, game);
  assert.equal(await page.evaluate(() => glassArcade.statistics.renderer), "webgl");
});

test("each game plays inside another site's frame", async (t) => {
  const source = await arcadeUrl("seed=11");
  const host = await serve({
    pages: { "/course.html": `<iframe title="Arcade" src="${source}" width="1120" height="504"></iframe>` },
  });
  t.after(() => host.close());
  const page = await newPage(t);
  await page.goto(`${host.url}course.html`);
  const frame = page.frames()[1];
  await idle(frame);
  for (const game of GAMES) await playThrough(frame, game);
});

test("each game plays by keyboard alone, and the focus follows the game", async (t) => {
  const page = await openArcade(t, "seed=11");
  const focused = (name) => control(page, name).evaluate((element) => element === document.activeElement);
  const key = async (name) => {
    await page.keyboard.press(name);
    await idle(page);
  };
  const tabTo = async (locator) => {
    for (let presses = 0; presses < 40; presses++) {
      if (await locator.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    assert.fail(`Tab never reached ${locator}`);
  };
  for (const game of GAMES) {
    await tabTo(control(page, game.title));
    await key("Enter");
    if (game.name) {
      await tabTo(page.getByRole("textbox", { name: "Your name" }));
      await page.keyboard.type(game.name);
      await key("Enter");
      assert.ok(await focused("Spin"));
    }
    await tabTo(control(page, game.steps[0]));
    await key("Space");
    assert.ok(await focused(game.steps[0]));
    assert.match(await lastAnnouncement(page), /Balance|Score/);
    await tabTo(control(page, game.steps.at(-1)));
    await key("Enter");
    assert.ok(await focused("Play again"));
    await tabTo(control(page, "Lobby"));
    await key("Enter");
  }
});

test("a phone plays by touch, with the cards a tap away", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&seed=1", {
    size: [360, 640],
    theme: "light",
    hasTouch: true,
  });
  const tap = async (name) => {
    await control(page, name).tap();
    await idle(page);
  };
  await tap("Spin");
  assert.equal(await reels(page), "Reels: Skull, Bell, Cherry");
  await expectAccessible(page);
  await tap("Prizes");
  assert.deepEqual(await prizes(page), [
    ["Three Bells", "Win £5", "1 in 216"],
    ["Three Skulls", "Lose everything", "1 in 216"],
    ["Any other three alike", "Win £1", "1 in 54"],
    ["Two Skulls", "Lose £1", "5 in 72"],
    ["Any other two alike", "Win 50p", "25 in 72"],
    ["Anything else", "Nothing", "5 in 9"],
  ]);
  await expectAccessible(page);
  await tap("Close");
  await tap("Your run");
  assert.ok(await page.getByRole("img", { name: "Chart of the balance, from £1 to 80p." }).isVisible());
  await tap("Close");

  await tap("Lobby");
  await tap("Rock-Paper-Scissors-Lizard-Spock");
  await tap("Paper");
  assert.match(await diagram(page), /Paper beats Rock and Spock\..* Lit: Paper to Rock\.$/);
  await expectAccessible(page);
});

test("nothing gives a spin away before the reels stop, and nothing is drawn afterwards", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&seed=1", { motion: true });
  await press(page, "Quick spin");
  await press(page, "Transcript");
  await page.evaluate(() => {
    window.whileSpinning = new Set();
    new MutationObserver(() => {
      if (document.querySelector('[aria-label="Reels: spinning"]'))
        whileSpinning.add(document.body.textContent);
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await press(page, "Spin");
  const seen = await page.evaluate(() => [...whileSpinning]);
  assert.ok(seen.length > 0);
  for (const text of seen) {
    assert.match(text, /Balance: £1/);
    assert.doesNotMatch(text, /Skull,? Bell|No match|No win/);
  }
  assert.equal(await lastAnnouncement(page), "Skull, Bell, Cherry. No win. Balance 80p.");
  const framesDrawn = await page.evaluate(async () => {
    const before = glassArcade.statistics.frames;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return glassArcade.statistics.frames - before;
  });
  assert.equal(framesDrawn, 0);
});

test("with reduced motion the reels never spin", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&seed=1");
  const before = await page.evaluate(() => glassArcade.statistics.frames);
  await control(page, "Spin").dispatchEvent("click");
  await idle(page);
  assert.equal(await balance(page), "Balance: 80p");
  assert.ok((await page.evaluate(() => glassArcade.statistics.frames)) - before < 6);
});

test("the best run outlasts a new game and a reload", async (t) => {
  const page = await openArcade(t, "game=fruit-machine&seed=1");
  for (let spin = 0; spin < 4; spin++) await press(page, "Spin");
  assert.equal(await lastAnnouncement(page), "Star, Orange, Star. Two alike. You win 50p. Balance £1.20.");
  assert.equal(await page.getByRole("list", { name: "Recent rounds" }).getByRole("listitem").count(), 4);
  await press(page, "Cash out");
  assert.match(await lastAnnouncement(page), /You leave with £1\.20\. A new best: you reached £1\.20\.$/);
  await press(page, "Play again");
  await reload(page);
  assert.equal(await balance(page), "Balance: £1");
  assert.ok(await page.getByText("Best run: £1.20").isVisible());
});

test("names show as typed, and a blank one is asked for again", async (t) => {
  const page = await openArcade(t, "game=slot-machine&seed=1");
  await expectAccessible(page);
  await reply(page, "  ");
  assert.ok(await cabinet(page).getByText("A name cannot be blank.").isVisible());
  await reply(page, "\u3000\u00a0");
  assert.equal(await balance(page), "Balance: €5");
  await press(page, "Transcript");
  for (const name of ["Zoë", "Łukasz", "李", "%s <b>"]) {
    await reply(page, name);
    assert.equal(await balance(page), `Balance for ${name}: €5`);
    await press(page, "Spin");
    await press(page, "Cash out");
    assert.ok((await transcript(page)).at(-1).startsWith(`Goodbye, ${name}. `));
    await press(page, "New name");
  }
});

test("a hand game gives the verb, the halves and the Mind Reader's reason", async (t) => {
  const page = await openArcade(t, "game=mind-reader&seed=1");
  await press(page, "Rock");
  assert.equal(await score(page), "Score: You 0.5, Computer 0.5");
  assert.doesNotMatch(await diagram(page), /Lit/);
  await press(page, "Rock");
  assert.equal(await score(page), "Score: You 0.5, Computer 1.5");
  assert.ok(await cabinet(page).getByText("Paper covers rock.").isVisible());
  assert.ok(
    await cabinet(page)
      .getByText(/^I predicted rock: /)
      .isVisible(),
  );
  assert.match(await diagram(page), /Lit: Paper to Rock\.$/);
});

test("there is no sound until it is asked for, and no fanfare for a returned stake", async (t) => {
  const before = () => {
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  };
  const page = await openArcade(t, "game=slot-machine&seed=1", { before });
  const notesOfSpin = async () => {
    await page.evaluate(() => (window.notes = 0));
    await press(page, "Spin");
    return page.evaluate(() => window.notes);
  };
  await reply(page, "Sam");
  assert.equal(await notesOfSpin(), 0);
  await press(page, "Turn sound on");
  assert.ok((await page.evaluate(() => window.notes)) > 0);
  const returned = await notesOfSpin();
  assert.match(await lastAnnouncement(page), /€1 back/);
  assert.equal(returned, 0);
  assert.ok((await notesOfSpin()) > 0);
  assert.match(await lastAnnouncement(page), /Sam wins €10/);
});
