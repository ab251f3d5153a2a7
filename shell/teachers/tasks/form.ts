/** The dialog that makes a marked task from a pasted model answer. */

import type { ProgramBox } from "../../editor/program_box.ts";
import { create } from "../../page/dom.ts";
import { addStyles } from "../../page/stylesheet.ts";
import { zipFiles } from "../../page/zip.ts";
import { part, programBox, root, tell } from "../elements.ts";
import { checkGame, type Entry, type Files } from "../engine.ts";
import { setUpDiscard } from "../game_editor.ts";
import { findBuiltIn, findOwn, freeId, keepOwn } from "../plan.ts";
import { staleFigures } from "../variants/figures.ts";
import { asJson, readVariant } from "../variants/variant.ts";
import { modelFileName, type Setting, type Slip, shelf, studyTask, trySlips } from "./engine.ts";
import css from "./form.css";
import markup from "./form.html";
import { firstSetting, ruleRow } from "./rules.ts";

const STUDY_DELAY_MS = 500;

addStyles(css);
const dialog = create("dialog", { innerHTML: markup });
dialog.setAttribute("aria-labelledby", "t-task-heading");
root.append(dialog);

const [title, brief, table] = ["title", "brief", "table"].map((name) =>
  part<HTMLInputElement>(`task-${name}`),
);
const items = (lines: string[]) => lines.map((line) => create("li", {}, line));

function parsed(text = "{}"): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** Whether it is marked from its solution alone. */
export function isPlainTask({ id, files = {} }: Entry): boolean {
  const { cabinet, roles } = parsed(files["game.json"]);
  return cabinet === "console" && !roles && !findBuiltIn(id) && !readVariant(files);
}

/** It is the last thing in a long form. */
const revealTrial = () => part("task-trial").scrollIntoView({ block: "nearest" });

function showSlips(slips: Slip[], count: number): void {
  const describe = ({ line, edit, sentence }: Slip) =>
    `Line ${line}, ${edit}${sentence ? `: ${sentence}` : "."}`;
  const caught = slips.filter(({ verdict }) => verdict === "fail");
  if (slips.length < count) {
    const begun = part("task-tried").textContent !== "";
    tell("task-tried", `Trying ${count} slips…`);
    if (!begun) revealTrial();
    return;
  }
  const rest =
    caught.length < count ? " The others may change nothing that a player sees: look through them." : "";
  tell("task-tried", `The check fails ${caught.length} of ${count} small slips in your model.${rest}`);
  const group = (label: string, verdict: string) => {
    const lines = slips.filter((slip) => slip.verdict === verdict).map(describe);
    const summary = create("summary", {}, `${label} (${lines.length})`);
    return lines.length === 0
      ? []
      : [create("details", { open: verdict !== "fail" }, summary, create("ul", {}, ...items(lines)))];
  };
  part("task-slips").replaceChildren(
    ...group("These pass", "pass"),
    ...group("These get no verdict", "undecided"),
    ...group("These fail", "fail"),
  );
  revealTrial();
}

class TaskForm {
  private id: string | undefined;
  private manifest: Record<string, unknown> = {};
  private otherFiles: Files = {};
  private solutionName = "solution.txt";
  /** What the teacher has chosen outlasts a change to the model, by what each rule is about. */
  private readonly chosen = new Map<string, Setting>();
  private settings: Setting[] = [];
  private timer: number | undefined;
  private trial = new AbortController();

  /** As it was opened, when its brief was true of its model. */
  private loaded: Files = {};

  constructor(
    private readonly model: ProgramBox,
    entry?: Entry,
  ) {
    this.id = entry?.id;
    part("task-shelf-row").hidden = entry !== undefined;
    const tasks = shelf();
    const picker = part<HTMLSelectElement>("task-shelf");
    const names = tasks.map((files, index) =>
      create(
        "option",
        { value: String(index) },
        `${parsed(files["game.json"]).title}: ${parsed(files["game.json"]).tagline}`,
      ),
    );
    picker.replaceChildren(picker.options[0], ...names);
    picker.value = "";
    picker.onchange = () => {
      if (picker.value !== "") this.load(tasks[Number(picker.value)]);
    };
    title.oninput = brief.oninput = table.oninput = () => this.keep();
    model.onChange = () => {
      this.forgetSlips();
      tell("task-verdict", "Studying your model…");
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.study(), STUDY_DELAY_MS);
      // Pasted work is no longer the shelf's to replace.
      part("task-shelf-row").hidden = true;
    };
    part("task-try").onclick = () => {
      this.forgetSlips();
      window.glassArcade.track(trySlips(this.files(), this.trial.signal, showSlips));
    };
    part("task-export").onclick = () =>
      window.glassArcade.download(`${this.id}.zip`, "application/zip", zipFiles(this.files(), `${this.id}/`));
    this.load(entry?.files ?? {});
  }

  close(): void {
    if (this.timer !== undefined && (this.id === undefined || this.entry)) this.study();
    clearTimeout(this.timer);
    this.trial.abort();
  }

  private load(files: Files): void {
    this.manifest = parsed(files["game.json"]);
    const used = ["game.json", "task.json", this.manifest.solution, this.manifest.brief];
    this.otherFiles = Object.fromEntries(Object.entries(files).filter(([name]) => !used.includes(name)));
    title.value = String(this.manifest.title ?? "");
    brief.value = files[String(this.manifest.brief)] ?? "";
    table.value = String(this.manifest.theme ?? "");
    this.model.open(
      "Model answer",
      String(this.manifest.solution),
      files[String(this.manifest.solution)] ?? "",
    );
    this.loaded = files;
    this.chosen.clear();
    const { rules } = parsed(files["task.json"]);
    for (const setting of Array.isArray(rules) ? rules : []) this.chosen.set(setting?.about, setting);
    this.study();
  }

  private files(): Files {
    const manifest = {
      version: 1,
      ...this.manifest,
      id: this.id ?? "task",
      title: title.value.trim() || title.placeholder,
      cabinet: "console",
      theme: table.value || undefined,
      solution: this.solutionName,
      brief: "brief.txt",
    };
    const files = {
      ...this.otherFiles,
      "game.json": asJson(manifest),
      "brief.txt": brief.value,
      [this.solutionName]: this.model.text,
    };
    return this.settings.length === 0
      ? files
      : { ...files, "task.json": asJson({ version: 1, rules: this.settings }) };
  }

  private forgetSlips(): void {
    this.trial.abort();
    this.trial = new AbortController();
    tell("task-tried", "");
    part("task-slips").replaceChildren();
  }

  /** Gives false if the browser would not remember it. */
  private keep(): boolean {
    if (this.id === undefined && this.model.text.trim() === "") return true;
    this.id ??= freeId(title.value);
    const name = title.value.trim() || title.placeholder;
    tell("task-stale", staleFigures(this.files(), this.loaded), "bad");
    part("task-export").hidden = part("task-remove").hidden = false;
    setUpDiscard(this.id, dialog, part("task-remove"));
    return keepOwn({
      id: this.id,
      title: name,
      blurb: String(this.manifest.tagline ?? ""),
      files: this.files(),
    });
  }

  private study(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.forgetSlips();
    part("task-export").hidden = part("task-remove").hidden = true;
    this.settings = [];
    tell("task-gap", "");
    const problem = this.model.text.trim() === "" ? "" : this.findRules();
    part("task-found").hidden = this.settings.length === 0;
    const forgetful = this.keep() ? "" : " This browser will not remember it, so download its folder.";
    const ready = this.settings.length > 0 ? "The task is ready, and is marked by its checklist." : "";
    tell("task-verdict", (problem || ready) + forgetful, problem ? "bad" : "good");
  }

  /** Gives what is wrong, if anything is. */
  private findRules(): string {
    const { name, problem } = modelFileName(this.model.text);
    this.solutionName = name;
    this.model.readAs(name);
    this.model.mark(0);
    if (problem) return problem;
    const result = checkGame(this.files());
    if ("mistake" in result) this.model.mark(result.mistake.line, result.mistake.message);
    if ("mistake" in result)
      return `${result.mistake.line > 0 ? `Line ${result.mistake.line}: ` : ""}${result.mistake.message}`;
    const study = studyTask(this.files());
    if (study.problem)
      return `This task cannot be marked. ${study.problem} You can still package it: students get the brief and Hand in, but no score.`;

    tell("task-gap", study.gap, "bad");
    part("task-sample").textContent = study.sampleGame.join("\n");
    part("task-questions").replaceChildren(...items(study.questions));
    part("task-questions-heading").hidden = study.questions.length === 0;
    const rows = study.rules.map((rule) => {
      const setting = firstSetting({ ...rule, ...this.chosen.get(rule.about) });
      setting.wordings = this.chosen.get(rule.about)?.wordings;
      this.settings.push(setting);
      return ruleRow(rule, setting, () => {
        this.chosen.set(rule.about, setting);
        this.forgetSlips();
        this.keep();
      });
    });
    part("task-rules").replaceChildren(...rows);
    return "";
  }

  get entry(): Entry | undefined {
    return this.id === undefined ? undefined : findOwn(this.id);
  }
}

/** Resolves when the dialog closes, with the task unless it is blank or was removed. */
export async function editTask(entry?: Entry): Promise<Entry | undefined> {
  const model = await programBox("task-model");
  dialog.showModal();
  tell("task-stale", "");
  const form = new TaskForm(model, entry);
  part("task-done").onclick = () => dialog.close();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  form.close();
  return form.entry;
}
