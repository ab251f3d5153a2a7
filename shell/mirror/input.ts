// Passes what the student does to the mirror's elements on to the engine.

import { bridge } from "../bridge.ts";
import { pageScale, requestFrame } from "../page/display.ts";
import { byId } from "../page/dom.ts";
import { installDialogs } from "./dialogs.ts";
import { idOf } from "./mirror.ts";

const CONTROLS = ".mirrored:is(button, select, .hotspot, .pad, .surface)";
const OPTION_MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const root = byId("mirror");
const state = { hovered: 0, held: 0, focused: 0, x: 0, y: 0 };
/** The text box that is being typed in, and what it held before that. */
let typing: { field: HTMLInputElement; before: string } | undefined;

const thousandths = (value: number) => String(Math.round(value * 1000));

export interface Point {
  x: number;
  y: number;
}

export function act(
  element: Element,
  type: string,
  text = "",
  point: Point = { x: 0, y: 0 },
  amount = 0,
): void {
  if (type !== "change") typing = undefined;
  bridge.send(
    "input.action",
    String(idOf(element)),
    type,
    text,
    ...[point.x, point.y, amount].map(thousandths),
  );
  requestFrame();
}

export function pointOnPage(event: { clientX: number; clientY: number }): Point {
  const { left, top } = root.getBoundingClientRect();
  return { x: (event.clientX - left) / pageScale(), y: (event.clientY - top) / pageScale() };
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

function change(changes: Partial<typeof state>): void {
  const before = JSON.stringify(state);
  if (JSON.stringify(Object.assign(state, changes)) === before) return;
  const { hovered, held, focused, x, y } = state;
  bridge.send("input.state", ...[hovered, held, focused].map(String), thousandths(x), thousandths(y));
  requestFrame();
}

function hover(event: PointerEvent): void {
  const control = event.pointerType === "touch" ? null : closest(event, CONTROLS);
  change({ hovered: idOf(control), ...(control?.matches(".pad, .surface") ? pointOnPage(event) : {}) });
}

function click(event: MouseEvent): void {
  const control = closest(event, CONTROLS);
  if (control?.matches("button, .hotspot")) act(control, "click");
  else if (control?.matches(".pad")) act(control, "tap", "", pointOnPage(event));
  // The second half of a double click on the button that opened a dialog is no wish to close it.
  else if (event.target instanceof Element && event.target.matches(".backdrop") && event.detail < 2)
    act(event.target, "dismiss");
}

function moveAmongOptions(event: KeyboardEvent, option: HTMLElement): void {
  const options = [...(option.parentElement?.children ?? [])] as HTMLElement[];
  const moved = options.indexOf(option) + OPTION_MOVES[event.key];
  const target = options.at(event.key === "Home" ? 0 : event.key === "End" ? -1 : moved % options.length);
  if (!(event.key in OPTION_MOVES) && event.key !== "Home" && event.key !== "End") return;
  event.preventDefault();
  target?.focus();
  target?.click();
}

function keyDown(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const key = event.key === " " ? "Space" : event.key;
  if (target.matches(".mirrored:is([role=tab], [role=radio])")) {
    moveAmongOptions(event, target);
  } else if (target.matches(".mirrored[type=text]") && key === "Enter") {
    event.preventDefault();
    act(target, "submit");
  } else if (target.dataset.keys?.split(" ").includes(key)) {
    event.preventDefault();
    act(target, "key", key);
  }
}

/** The editor has its own undo, and so has a text box for words that are not yet entered. */
function hasOwnUndo(target: HTMLInputElement): boolean {
  if (!target.matches("body, .mirrored")) return true;
  return typing?.field === target && typing.before !== target.value;
}

/** As aria-keyshortcuts writes it. */
function nameOfKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (!ctrlKey && !metaKey) return key;
  return `${ctrlKey ? "Control" : "Meta"}+${shiftKey ? "Shift+" : ""}${key.toUpperCase()}`;
}

/** A control's shortcut works wherever the focus is, and before whatever the key would do there. */
function shortcut(event: KeyboardEvent): void {
  if (event.altKey || ((event.ctrlKey || event.metaKey) && hasOwnUndo(event.target as HTMLInputElement)))
    return;
  const control = root.querySelector(`[aria-keyshortcuts~="${CSS.escape(nameOfKey(event))}"]`);
  if (!control || control.closest("[inert]")) return;
  event.preventDefault();
  event.stopPropagation();
  act(control, "click");
}

function scrolled({ target }: Event): void {
  if (!(target instanceof Element) || !target.matches(".scroll")) return;
  bridge.send(
    "input.scroll",
    String(idOf(target)),
    thousandths(target.scrollLeft),
    thousandths(target.scrollTop),
  );
  requestFrame();
}

export function installInput(): void {
  installDialogs((backdrop) => act(backdrop, "dismiss"));
  addEventListener("keydown", shortcut, { capture: true });
  root.addEventListener("click", click);
  root.addEventListener("keydown", keyDown);
  root.addEventListener("beforeinput", ({ target }) => {
    const field = target as HTMLInputElement;
    if (typing?.field !== field) typing = { field, before: field.value };
  });
  root.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (idOf(field)) act(field, "change", field.value);
  });
  root.addEventListener("scroll", scrolled, { capture: true, passive: true });
  root.addEventListener("pointermove", hover);
  root.addEventListener("pointerover", hover);
  root.addEventListener("pointerleave", () => change({ hovered: 0, held: 0 }));
  root.addEventListener("pointerdown", (event) => change({ held: idOf(closest(event, CONTROLS)) }));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => change({ held: 0 }));
  root.addEventListener("focusin", ({ target }) => change({ focused: idOf(target as Element) }));
  root.addEventListener("focusout", () => change({ focused: 0 }));
}
