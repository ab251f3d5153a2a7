/** The checklist's rows in the task form. */

import { create } from "../../page/dom.ts";
import type { Need, Rule, Setting } from "./engine.ts";

const NEEDS: [Need, string][] = [
  ["must", "Required"],
  ["ifTold", "Optional, but must be true"],
  ["never", "Does not matter"],
];

/**
 * Where the model cannot show whether the brief asks for something, it starts as not required. A message is the
 * exception: the model decides when to give it, and that decision is usually the task.
 */
export function firstSetting({ kind, about, text, weight, need }: Rule): Setting {
  const likeliest = kind === "saying" ? "must" : kind === "rule" ? "never" : "ifTold";
  return { about, text, weight, need: need === "ask" ? likeliest : need };
}

function labelled<T extends HTMLElement>(control: T, label: string): T {
  control.setAttribute("aria-label", label);
  return control;
}

/** Its controls write straight into `setting`. */
export function ruleRow(rule: Rule, setting: Setting, changed: () => void): HTMLElement {
  const text = labelled(create("input", { value: setting.text, maxLength: 200 }), `Wording of: ${rule.text}`);
  const needs = NEEDS.filter(([need]) => need !== "ifTold" || rule.kind !== "rule");
  const options = needs.map(([value, label]) =>
    create("option", { value, selected: value === setting.need }, label),
  );
  const need = labelled(create("select", {}, ...options), rule.text);
  const weight = labelled(
    create("input", { type: "number", min: "0", max: "100", value: String(setting.weight) }),
    `Marks for: ${rule.text}`,
  );
  const marks = create("span", { className: "row" }, weight, "marks");
  const wordings = labelled(
    create("input", {
      value: (setting.wordings ?? []).join(", "),
      placeholder: "Other words to accept, with commas",
    }),
    `Other words for: ${rule.text}`,
  );
  const controls = create("div", { className: "row" }, need, marks);
  if (rule.need === "ask")
    controls.append(create("span", { className: "badge" }, "Does your brief ask for this?"));
  const row = create("div", { className: "task-rule" }, text, controls, wordings);

  function show(): void {
    row.dataset.need = setting.need;
    marks.hidden = setting.need !== "must";
    wordings.hidden = rule.kind !== "saying" || setting.need === "never";
  }
  row.oninput = () => {
    setting.text = text.value.trim() || rule.text;
    setting.need = need.value as Need;
    if (weight.validity.valid && weight.value !== "") setting.weight = Number(weight.value);
    const others = wordings.value.split(",").map((words) => words.trim());
    if (rule.kind === "saying") setting.wordings = others.filter(Boolean);
    show();
    changed();
  };
  show();
  return row;
}
