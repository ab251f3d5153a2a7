/** Step 3: the preview and the three files. */

import { create } from "../page/dom.ts";
import { zipFiles } from "../page/zip.ts";
import { part, root, tell } from "./elements.ts";
import {
  checkChallenge,
  checkGame,
  describeMistake,
  type Files,
  type Format,
  makePackage,
} from "./engine.ts";
import { chosenOwnGames, packageConfig, packageTitle, plan } from "./plan.ts";
import { settingsAreValid } from "./settings.ts";
import { packagingWarning } from "./tasks/engine.ts";
import { briefWarning } from "./variants/versions.ts";

declare global {
  interface Window {
    /** The files of dist/, from kit.js. */
    glassArcadeKit: Files;
  }
}

async function build(format: Format): Promise<Files> {
  if (!settingsAreValid()) throw new Error("One of the settings in step 2 needs mending.");
  // The teacher can change the plan while this waits, so what is checked and packaged is taken now.
  const config = packageConfig();
  const challenged = plan.views.includes("challenge");
  for (const { id, title, files = {} } of chosenOwnGames()) {
    const result = checkGame(files);
    if ("mistake" in result) throw new Error(`${title} has a mistake. ${describeMistake(result.mistake)}`);
    if (result.entry.id !== id)
      throw new Error(`${title} must keep the id "${id}". To rename it, add it as a folder.`);
    tell("take-note", `Checking ${title}…`);
    const mistake = challenged ? await checkChallenge(files) : undefined;
    if (mistake) throw new Error(mistake.message);
  }
  tell("take-note", "Putting it together…");
  await window.glassArcade.loadLazy("kit");
  return makePackage(config, format, window.glassArcadeKit);
}

async function download(format: Format): Promise<void> {
  const files = await build(format);
  const stem =
    packageTitle()
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "glass-arcade";
  const name = format === "html" ? `${stem}.html` : `${stem}-${format}.zip`;
  if (format === "html") window.glassArcade.download(name, "text/html", files["index.html"]);
  else window.glassArcade.download(name, "application/zip", zipFiles(files));
  const games = plan.views.includes("challenge") ? chosenOwnGames() : [];
  const warnings = games.map((game) => packagingWarning(game.files ?? {})).filter(Boolean);
  for (const game of games.filter(briefWarning)) warnings.push(`${game.title}: ${briefWarning(game)}`);
  tell("take-note", [`Made ${name}. Look in your downloads.`, ...warnings].join(" "));
}

/** Each preview starts as a new student's would, and keeps its work only in memory. */
const FORGETFUL_STORE =
  "<script>glassArcade.useStore(() => ({ entries: () => new Map(), set() {} }))</script>";

async function preview(): Promise<void> {
  const srcdoc = (await build("html"))["index.html"];
  const frame = create("iframe", { title: "Preview", allow: "fullscreen *; clipboard-write *" });
  // With no origin, it cannot reach the teacher's own saved work.
  frame.sandbox.value = "allow-scripts allow-downloads allow-modals";
  frame.srcdoc = srcdoc + FORGETFUL_STORE;
  const dialog = part<HTMLDialogElement>("viewer");
  dialog.append(frame);
  dialog.onclose = () => frame.remove();
  part("close").onclick = () => dialog.close();
  dialog.showModal();
  tell("take-note", "");
}

export function setUpDownloads(): void {
  const { track } = window.glassArcade;
  const report = (error: Error) => tell("take-note", error.message, "bad");
  part("preview").onclick = () => track(preview()).catch(report);
  for (const button of root.querySelectorAll<HTMLElement>("[data-format]")) {
    button.onclick = () => track(download(button.dataset.format as Format)).catch(report);
  }
}
