import type { ProgramBox } from "../editor/program_box.ts";
import markup from "./page.html";

export const root = document.createElement("div");
root.className = "teachers";
root.innerHTML = markup;

/** The element of page.html whose id is `t-name`. */
export function part<T extends HTMLElement = HTMLElement>(name: string): T {
  return root.querySelector(`#t-${name}`) as T;
}

/** Writes in one of the page's live regions. */
export function tell(name: string, text: string, tone: "good" | "bad" = "good"): void {
  const note = part(name);
  note.dataset.tone = tone;
  if (note.textContent !== text) note.textContent = text;
}

const boxes = new Map<string, ProgramBox>();

/** The code editor in the element `t-name`. Rejects if its script cannot be fetched. */
export async function programBox(name: string): Promise<ProgramBox> {
  await window.glassArcade.loadLazy("editor");
  const box = boxes.get(name) ?? new window.glassArcadeProgramBox(part(name));
  boxes.set(name, box);
  return box;
}
