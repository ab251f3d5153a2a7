// Visible HTML, shown wherever a view calls ui::htmlSlot with its name.

const contents = new Map<string, HTMLElement>();

export function fillSlot(holder: HTMLElement): void {
  const content = contents.get(holder.dataset.slot ?? "");
  if (content && content.parentNode !== holder) holder.replaceChildren(content);
}

export const slots = {
  has: (name: string) => contents.has(name),

  set(name: string, content: HTMLElement): void {
    contents.set(name, content);
    for (const holder of document.querySelectorAll<HTMLElement>(".slot")) fillSlot(holder);
  },
};
