// Reading a cabinet as a screen reader would, and opening one with a program of the test's own.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, idle, ROOT, serve } from "./browser.mjs";

export const cabinet = (page) => page.getByRole("region", { name: "Cabinet" });

export const reels = (page) => page.getByRole("img", { name: /^Reels: / }).getAttribute("aria-label");

export const balance = (page) =>
  cabinet(page)
    .getByText(/^Balance( for .*)?: /)
    .textContent();

export const score = (page) =>
  page
    .getByRole("group", { name: "Match" })
    .getByText(/^Score: /)
    .textContent();

export const diagram = (page) =>
  page.getByRole("img", { name: /^Who beats whom/ }).getAttribute("aria-label");

export const transcript = (page) =>
  page.getByRole("group", { name: "Transcript" }).locator("p").allTextContents();

export async function prizes(page) {
  const rows = await page.getByRole("table", { name: "Prizes" }).getByRole("row").all();
  return Promise.all(rows.slice(1).map((row) => row.locator("> *").allTextContents()));
}

/** Types into the cabinet's text box and presses Enter. */
export async function reply(page, text) {
  const box = cabinet(page).getByRole("textbox");
  await box.fill(text);
  await box.press("Enter");
  await idle(page);
}

export const shippedFile = (game, name) => readFileSync(join(ROOT, "assets/games", game, name), "utf8");

/** Serves a package of one shipped game, with another program and other fields in its game.json. */
export function serveVariant(game, program, fields = {}) {
  const { checklist, leftToTeacher, ...shipped } = JSON.parse(shippedFile(game, "game.json"));
  const files = {
    "game.json": JSON.stringify({ ...shipped, ...fields }),
    [fields.solution ?? "solution.txt"]: program,
    "brief.txt": "A test.",
  };
  const config = JSON.stringify({
    version: 1,
    games: [game],
    seed: "1",
    files: Object.entries(files).map(([name, text]) => ({
      game,
      name,
      base64: Buffer.from(text).toString("base64"),
    })),
  });
  const settings = `<script type="application/json" id="arcade-package">${config}</script>`;
  const page = readFileSync(join(DIST, "index.html"), "utf8").replace("</head>", () => `${settings}</head>`);
  return serve({ pages: { "/index.html": page } });
}
