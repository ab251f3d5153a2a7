/** Step 2: the form. */

import { part } from "./elements.ts";
import { changePlan, OPTIONAL_VIEWS, onChangeElsewhere, onPlanChange, packageTitle, plan } from "./plan.ts";

const form = part<HTMLFormElement>("settings");
const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement;

function read(changed: EventTarget | null): void {
  // A challenge is written in the editor.
  if (changed === field("challenge") && field("challenge").checked) field("edit").checked = true;
  if (!field("edit").checked) field("challenge").checked = false;
  changePlan({
    views: OPTIONAL_VIEWS.filter((view) => field(view).checked),
    assignment: field("assignment").checked,
    translations: field("translations").checked,
    title: field("title").value,
    passMark: field("passMark").validity.valid ? Number(field("passMark").value) : plan.passMark,
    seed: field("seed").validity.valid ? field("seed").value : plan.seed,
  });
}

/** If not, the browser points at the field that is wrong. */
export const settingsAreValid = () => form.reportValidity();

function fill(): void {
  for (const view of OPTIONAL_VIEWS) field(view).checked = plan.views.includes(view);
  field("assignment").checked = plan.assignment;
  field("translations").checked = plan.translations;
  field("title").value = plan.title;
  field("passMark").value = String(plan.passMark);
  field("seed").value = plan.seed;
}

export function setUpSettings(): void {
  fill();
  onChangeElsewhere(fill);
  form.oninput = (event) => read(event.target);
  form.onsubmit = (event) => event.preventDefault();
  onPlanChange(() => {
    field("title").placeholder = packageTitle();
    field("passMark").disabled = !plan.views.includes("challenge");
  });
}
