/** The dialog in which a teacher changes a game's files. */

import type { ProgramBox } from "../editor/program_box.ts";
import { create } from "../page/dom.ts";
import { zipFiles } from "../page/zip.ts";
import { part, programBox, tell } from "./elements.ts";
import {
  checkChallenge,
  checkGame,
  describeMistake,
  type Entry,
  type Files,
  type Mistake,
} from "./engine.ts";
import { changePlan, findBuiltIn, keepOwn, plan } from "./plan.ts";
import { packagingWarning } from "./tasks/engine.ts";
import { VARIANT_FILE } from "./variants/variant.ts";
import { briefWarning } from "./variants/versions.ts";

const CHECK_DELAY_MS = 400;

const KINDS = [
  {
    name: /^solution\.|^Main\.java$/,
    label: "Program",
    hint: "The game itself. Its paytable, flowchart, odds and marking all follow from this.",
  },
  {
    name: /^brief\./,
    label: "Brief",
    hint: "What students are asked to write. Keep its figures in step with the program.",
  },
  {
    name: /^game\.json$/,
    label: "Settings",
    hint: "The title, tagline, symbols, checklist, and the variables that the cabinet watches. Keep any prizes here in step too.",
  },
  {
    name: /^challenge\.json$/,
    label: "Bugs and tasks",
    hint: "Each bug is made by finding some words of the program and replacing them. If you change those words, change them here too, or take that bug out.",
  },
];

const text = part<HTMLTextAreaElement>("text");
const rank = (name: string) => (KINDS.findIndex((kind) => kind.name.test(name)) + 1 || KINDS.length + 1) - 1;

class GameEditor {
  private readonly files: Files;
  private readonly buttons = new Map<string, HTMLElement>();
  private open = "";
  private timer: number | undefined;
  private checking = new AbortController();

  constructor(
    private entry: Entry,
    private readonly program: ProgramBox,
  ) {
    this.files = { ...entry.files };
    const names = Object.keys(this.files)
      .filter((name) => name !== VARIANT_FILE)
      .sort((a, b) => rank(a) - rank(b));
    for (const name of names) {
      const button = create(
        "button",
        { type: "button", className: "small" },
        KINDS[rank(name)]?.label ?? name,
      );
      button.onclick = () => this.show(name);
      this.buttons.set(name, button);
    }
    part("files").replaceChildren(...this.buttons.values());
    part("editor-title").textContent = `Change ${entry.title}`;
    part("export").onclick = () =>
      window.glassArcade.download(`${entry.id}.zip`, "application/zip", zipFiles(this.files, `${entry.id}/`));
    text.oninput = () => this.typed(text.value);
    program.onChange = () => this.typed(program.text);
    this.show(names[0]);
    this.checkIn(0);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.checking.abort();
  }

  private show(name: string, line = 1): void {
    this.open = name;
    for (const [other, button] of this.buttons) button.setAttribute("aria-pressed", String(other === name));
    const kind = KINDS[rank(name)];
    part("file-hint").textContent =
      kind?.hint ?? "Students may see this file. Keep it in step with the program.";
    text.hidden = this.isProgram(name);
    part("program").hidden = !text.hidden;
    if (text.hidden) {
      this.program.open(kind?.label ?? name, name, this.files[name]);
      return;
    }
    text.setAttribute("aria-label", kind?.label ?? name);
    text.wrap = kind?.label === "Brief" ? "soft" : "off";
    text.value = this.files[name];
    const start = text.value
      .split("\n")
      .slice(0, line - 1)
      .reduce((sum, before) => sum + before.length + 1, 0);
    text.setSelectionRange(start, start);
    text.scrollTop = (line - 3) * Number.parseFloat(getComputedStyle(text).lineHeight);
  }

  private isProgram(name: string): boolean {
    return /^(solution|starter|plain)\.|\.(py|java)$/.test(name);
  }

  private typed(words: string): void {
    this.files[this.open] = words;
    this.checkIn(CHECK_DELAY_MS, this.keep());
  }

  /** The last verdict goes at once, since it is not about this text. */
  private checkIn(milliseconds: number, remembered = true): void {
    this.stop();
    this.checking = new AbortController();
    tell("verdict", "Checking…");
    part("show").hidden = true;
    this.timer = setTimeout(() => this.check(remembered), milliseconds);
  }

  private keep(): boolean {
    return keepOwn({ ...this.entry, files: { ...this.files } });
  }

  private async check(remembered: boolean): Promise<void> {
    const { signal } = this.checking;
    const result = checkGame(this.files);
    tell("stale", briefWarning({ ...this.entry, files: this.files }), "bad");
    this.program.mark(0);
    if ("mistake" in result) return this.point(result.mistake, describeMistake(result.mistake));
    const { title, blurb } = result.entry;
    if (title !== this.entry.title || blurb !== this.entry.blurb) {
      this.entry = { ...this.entry, title, blurb };
      this.keep();
    }

    const mistake = plan.views.includes("challenge") ? await checkChallenge(this.files, signal) : undefined;
    if (signal.aborted) return;
    if (mistake) {
      const file = mistake.file || JSON.parse(this.files["game.json"]).solution;
      return this.point({ ...mistake, file }, mistake.message);
    }
    const advice = remembered ? "" : " This browser will not remember it, so download its folder.";
    const lacks = plan.views.includes("challenge") ? packagingWarning(this.files) : "";
    tell("verdict", `The game is ready to play.${advice} ${lacks}`.trim());
  }

  private point({ file, line }: Mistake, words: string): void {
    tell("verdict", words, "bad");
    if (file === this.open && this.isProgram(file)) this.program.mark(line, words);
    part("show").hidden = !(file in this.files);
    part("show").onclick = () => {
      if (file !== this.open || !this.isProgram(file)) this.show(file, line || 1);
      if (this.isProgram(file)) return this.program.select(line);
      const end = text.value.indexOf("\n", text.selectionStart);
      text.selectionEnd = end < 0 ? text.value.length : end;
      text.focus();
    };
  }
}

/** A second press is asked for, since the changes cannot be got back. */
export function setUpDiscard(id: string, dialog: HTMLDialogElement, button = part("discard")): void {
  const label = findBuiltIn(id) ? "Undo all my changes" : "Remove this game";
  button.textContent = label;
  button.onblur = () => {
    button.textContent = label;
  };
  button.onclick = ({ detail }) => {
    // A double click is one press, not two.
    if (button.textContent === label || detail > 1) {
      button.textContent = "Press again to be sure";
      return;
    }
    changePlan({ own: plan.own.filter((entry) => entry.id !== id) });
    dialog.close();
  };
}

/** Resolves when the dialog closes. */
export async function editGame(entry: Entry): Promise<void> {
  const dialog = part<HTMLDialogElement>("editor");
  const program = await programBox("program");
  dialog.showModal();
  const editor = new GameEditor(entry, program);
  setUpDiscard(entry.id, dialog);
  part("done").onclick = () => dialog.close();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  editor.stop();
}
