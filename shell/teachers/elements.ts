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
