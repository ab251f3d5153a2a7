// Each way in which a course page may hold the arcade.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { control, DIST, idle, newPage, press, STRICT_POLICY, visit } from "./support/arcade.mjs";
import { distFiles, makePackage, serveFiles, temporaryFolder, under } from "./support/packages.mjs";

const GAME = "index.html?game=fruit-machine&seed=1";
const SIZE = 'width="834" height="504"';

const iframe = (src, attributes = "") => `<iframe title="Game" ${SIZE} src="${src}" ${attributes}></iframe>`;

const coursePage = (frames) => `<!doctype html><meta charset="utf-8"><title>Course</title>
  <script>window.heard = []; addEventListener("message", (event) => heard.push(event.data));</script>
  <input aria-label="Before" autofocus>${frames}<input aria-label="After"><div style="height: 3000px"></div>`;

/** Gives the page and each of its frames, loaded. */
async function openCourse(t, url, options) {
  const page = await newPage(t, options);
  await page.goto(url);
  const frames = await Promise.all((await page.$$("iframe")).map((element) => element.contentFrame()));
  for (const frame of frames) await idle(frame);
  return [page, ...frames];
}

async function sameOrigin(t, frames, { files = distFiles(), headersFor, ...options } = {}) {
  const address = await serveFiles(t, { ...files, "course.html": coursePage(frames) }, headersFor);
  return openCourse(t, `${address}course.html`, options);
}

async function crossOrigin(t, attributes, options) {
  const elsewhere = (await serveFiles(t, distFiles())).replace("127.0.0.1", "localhost");
  return sameOrigin(t, iframe(elsewhere + GAME, attributes), { files: {}, ...options });
}

const heard = (page, type) =>
  page.waitForFunction((wanted) => window.heard.find((one) => one.type === wanted), type);

/** Plays a round, and opens the editor, whose script is loaded only then. */
async function expectWorking(page, frame) {
  assert.match(await frame.evaluate(() => getComputedStyle(document.body).fontFamily), /Nunito/);
  await press(frame, "Spin");
  assert.equal((await (await heard(page, "round")).jsonValue()).round, 1);
  await press(frame, "Edit");
  await frame.getByRole("textbox").filter({ hasText: "random" }).waitFor();
}

test("from the same origin", async (t) => {
  await expectWorking(...(await sameOrigin(t, iframe(GAME))));
});

test("from another site", async (t) => {
  await expectWorking(...(await crossOrigin(t)));
});

test("in a sandbox that allows only scripts", async (t) => {
  await expectWorking(...(await sameOrigin(t, iframe(GAME, 'sandbox="allow-scripts"'))));
});

test("under a sub-path", async (t) => {
  const folder = "pluginfile.php/27/mod scorm/content";
  await expectWorking(
    ...(await sameOrigin(t, iframe(`${folder}/${GAME}`), { files: under(folder, distFiles()) })),
  );
});

test("with wrong content types", async (t) => {
  const types = { js: "application/octet-stream", css: "text/plain", html: "text/html" };
  const headersFor = (path) => ({ "content-type": types[path.split(".").pop()] ?? "text/plain" });
  const [page, frame] = await sameOrigin(t, iframe(GAME), { headersFor });
  await expectWorking(page, frame);
});

test("under a policy that allows only its own scripts", async (t) => {
  const headersFor = (path) => (path === "course.html" ? {} : { "content-security-policy": STRICT_POLICY });
  await expectWorking(...(await sameOrigin(t, iframe(GAME), { headersFor })));
});

test("from file://", async (t) => {
  const path = join(temporaryFolder(t), "course.html");
  writeFileSync(path, coursePage(iframe(`${pathToFileURL(DIST)}/${GAME}`)));
  await expectWorking(...(await openCourse(t, pathToFileURL(path).href)));
});

test("as one file, in a sandbox", async (t) => {
  const files = { "game.html": readFileSync(makePackage(t, "html", "fruit-machine")) };
  await expectWorking(...(await sameOrigin(t, iframe("game.html", 'sandbox="allow-scripts"'), { files })));
});

test("as one file, from disk, asking for nothing else", async (t) => {
  const url = pathToFileURL(makePackage(t, "html", "fruit-machine")).href;
  const page = await newPage(t, { offline: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit(page, url);
  await press(page, "Spin");
  await press(page, "Edit");
  await page.getByRole("textbox").filter({ hasText: "random" }).waitFor();
  assert.deepEqual(
    requests.filter((other) => other !== url),
    [],
  );
});

test("twice on one page", async (t) => {
  const [page, first, second] = await sameOrigin(
    t,
    iframe(GAME) + iframe("index.html?game=rock-paper-scissors"),
  );
  await press(first, "Spin");
  await press(second, /^paper/i);
  await press(first, "Spin");
  await page.waitForFunction(() => window.heard.filter((one) => one.type === "round").length === 3);
  const rounds = await page.evaluate(() => window.heard.filter((one) => one.type === "round"));
  assert.deepEqual(
    rounds.map(({ game, round }) => `${game} ${round}`),
    ["fruit-machine 1", "rock-paper-scissors 1", "fruit-machine 2"],
  );
});

test("takes no focus, and lets Tab through both ways", async (t) => {
  const [page] = await crossOrigin(t);
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);
  assert.equal(await focused(), "Before");
  for (const [key, goal] of [
    ["Tab", "After"],
    ["Shift+Tab", "Before"],
  ]) {
    let stops = 0;
    for (; (await focused()) !== goal; stops++) {
      assert.ok(stops < 60, "the focus is trapped");
      await page.keyboard.press(key);
    }
    assert.ok(stops > 3, "the game's controls were skipped");
  }
});

test("lets the course page scroll by wheel and by touch", async (t) => {
  const [page, frame] = await crossOrigin(t, "", { hasTouch: true });
  await press(frame, "Spin");
  await page.mouse.move(150, 300);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction(() => window.scrollY === 120);

  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 150, y: 250 });
  for (let y = 230; y > 100; y -= 20) await touch("touchMove", { x: 150, y });
  await touch("touchEnd");
  await page.waitForFunction(() => window.scrollY > 180);
});

test("offers full screen where the frame allows it", async (t) => {
  const [page, frame] = await crossOrigin(t, 'allow="fullscreen"');
  await press(frame, "Full screen");
  await page.waitForFunction(() => document.fullscreenElement?.tagName === "IFRAME");
  const [, forbidden] = await crossOrigin(t);
  assert.equal(await control(forbidden, "Full screen").count(), 0);
});

test("tells the host that it is ready, its height and each round, but no name", async (t) => {
  const [page, frame] = await sameOrigin(t, iframe("index.html?game=slot-machine&seed=1"));
  await frame.getByRole("textbox").fill("Zoë");
  await page.keyboard.press("Enter");
  await idle(frame);
  await press(frame, /^(Pull|Spin)/);
  await heard(page, "round");
  await page.evaluate(() =>
    window.frames[0].postMessage({ target: "glass-arcade", version: 1, type: "ping" }, "*"),
  );
  await page.waitForFunction(() => window.heard.length >= 4);
  const envelope = { source: "glass-arcade", version: 1 };
  assert.deepEqual(await page.evaluate(() => window.heard), [
    { ...envelope, type: "ready" },
    { subject: "lti.frameResize", height: 640 },
    { ...envelope, type: "round", game: "slot-machine", round: 1 },
    { ...envelope, type: "ready" },
  ]);
});
