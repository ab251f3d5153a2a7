/** The dialog in which a teacher makes a version of a game by changing its figures. */

import { create } from "../../page/dom.ts";
import { part, root, tell } from "../elements.ts";
import { checkChallenge, checkGame, describeMistake, type Entry, type Files } from "../engine.ts";
import { editGame, setUpDiscard } from "../game_editor.ts";
import { changePlan, findBuiltIn, findOwn, freeId, keepOwn, plan } from "../plan.ts";
import markup from "./dialog.html";
import { FORMS } from "./forms.ts";
import {
  applyVariant,
  type Field,
  type Form,
  problemWith,
  readVariant,
  type Value,
  type Variant,
} from "./variant.ts";
import { filesByForm } from "./versions.ts";

const CHECK_DELAY_MS = 400;

const dialog = create("dialog", { innerHTML: markup });
dialog.setAttribute("aria-labelledby", "t-variant-heading");
root.append(dialog);
const nameBox = part<HTMLInputElement>("variant-name");

const wordsIn = (text: string) =>
  text
    .split(",")
    .map((word) => word.trim().toLowerCase())
    .filter(Boolean)
    .map((word) => word[0].toUpperCase() + word.slice(1));

function fieldRow(name: string, field: Field, value: Value, change: (value: Value) => void): HTMLElement {
  const { label, hint, options, range = [0, 0] } = field;
  const listed = Array.isArray(value);
  const choices = options?.map(([each, text]) => create("option", { value: String(each) }, text));
  const box = choices
    ? create("select", {}, ...choices)
    : create(
        "input",
        listed ? { autocomplete: "off" } : { type: "number", min: `${range[0]}`, max: `${range[1]}` },
      );
  box.id = `t-variant-field-${name}`;
  box.value = listed ? value.join(", ") : String(value);
  box.oninput = () => change(listed ? wordsIn(box.value) : Number.parseFloat(box.value));
  const row = create(
    "div",
    { className: listed ? "wide" : "" },
    create("label", { htmlFor: box.id }, label),
    box,
  );
  if (hint) {
    row.append(create("span", { className: "hint", id: `${box.id}-hint` }, hint));
    box.setAttribute("aria-describedby", `${box.id}-hint`);
  }
  return row;
}

function preview(files: Files): void {
  const { brief, checklist } = JSON.parse(files["game.json"]);
  const rules: { text?: string }[] = checklist ?? JSON.parse(files["task.json"]).rules;
  const parts: HTMLElement[] = [];
  for (const line of files[brief].split("\n").filter(Boolean)) {
    const bullet = line.startsWith("- ");
    if (bullet && parts.at(-1)?.tagName !== "UL") parts.push(create("ul"));
    if (bullet) parts.at(-1)?.append(create("li", {}, line.slice(2)));
    else parts.push(create("p", {}, line));
  }
  part("variant-brief").replaceChildren(...parts);
  part("variant-checklist").replaceChildren(
    ...rules.flatMap(({ text }) => (text ? [create("li", {}, text)] : [])),
  );
}

class VariantForm {
  id = "";
  private timer: number | undefined;
  private checking = new AbortController();

  /** A version that has been kept before keeps its id, under which its students' work is saved. */
  constructor(
    private readonly form: Form,
    private readonly shipped: Files,
    private readonly variant: Variant,
    private readonly keptId?: string,
  ) {
    nameBox.value = keptId ? variant.name : "";
    nameBox.oninput = () => this.changed();
    const rows = Object.entries(form.fields).map(([name, field]) =>
      fieldRow(name, field, variant.values[name], (value) => {
        variant.values[name] = value;
        this.changed();
      }),
    );
    part("variant-fields").replaceChildren(...rows);
    this.changed();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.checking.abort();
  }

  private changed(): void {
    this.stop();
    this.checking = new AbortController();
    const problem = problemWith(this.form, this.variant.values);
    if (problem) {
      tell("variant-verdict", `${problem} Until then, the last good figures stand.`, "bad");
      return;
    }

    this.variant.name = nameBox.value.trim() || nameBox.placeholder;
    const others = (id: string) => id !== this.id;
    if (!this.keptId)
      changePlan({ own: plan.own.filter(({ id }) => others(id)), chosen: plan.chosen.filter(others) });
    this.id = this.keptId ?? freeId(`${this.variant.of} ${this.variant.name}`);
    const files = applyVariant(this.form, this.shipped, this.id, this.variant);
    const { title, tagline } = JSON.parse(files["game.json"]);
    const remembered = keepOwn({ id: this.id, title, blurb: tagline, files });
    setUpDiscard(this.id, dialog, part("variant-remove"));
    preview(files);
    tell("variant-verdict", "Checking…");
    this.timer = setTimeout(() => this.check(files, remembered), CHECK_DELAY_MS);
  }

  private async check(files: Files, remembered: boolean): Promise<void> {
    const { signal } = this.checking;
    const result = checkGame(files);
    if ("mistake" in result) return tell("variant-verdict", describeMistake(result.mistake), "bad");
    const mistake = await checkChallenge(files, signal);
    if (signal.aborted) return;
    const advice = remembered
      ? ""
      : " This browser will not remember it, so download its folder from its files.";
    tell(
      "variant-verdict",
      mistake?.message ?? `This version is ready to play.${advice}`,
      mistake ? "bad" : "good",
    );
  }
}

export const hasForm = (id: string) => Object.hasOwn(FORMS, id);

/** Once its files have been edited, its form would undo that. */
export const isByForm = (entry: Entry) =>
  Object.entries(filesByForm(entry) ?? { none: "" }).every(([name, text]) => entry.files?.[name] === text);

/** Takes a shipped game, or a version of one. Resolves when the dialog closes, with the version if it was kept. */
export async function editVariant(entry: Entry): Promise<Entry | undefined> {
  const kept = readVariant(entry.files);
  const of = kept?.of ?? entry.id;
  const [form, shipped] = [FORMS[of], findBuiltIn(of)];
  if (!form || !shipped?.files) return undefined;
  part("variant-heading").textContent = `A version of ${shipped.title}`;
  dialog.showModal();
  const variant = kept ?? { of, name: "", values: { ...form.shipped } };
  const open = new VariantForm(form, shipped.files, variant, kept && entry.id);
  part("variant-done").onclick = () => dialog.close("done");
  part("variant-files").onclick = () => dialog.close("files");
  dialog.returnValue = "";
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  open.stop();
  const version = findOwn(open.id);
  if (version && dialog.returnValue === "files") await editGame(version);
  return findOwn(open.id);
}
