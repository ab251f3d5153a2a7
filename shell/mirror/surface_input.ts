// Panning and zooming a ui::Surface, and dragging a ui::grip, by mouse, touch and keyboard.

import { byId, framed } from "../page/dom.ts";
import { act, closest, type Point, pointOnPage } from "./input.ts";

const TAP_SLOP = 6;
const KEY_PAN = 60;
const KEY_PANS: Record<string, Point> = {
  ArrowLeft: { x: KEY_PAN, y: 0 },
  ArrowRight: { x: -KEY_PAN, y: 0 },
  ArrowUp: { x: 0, y: KEY_PAN },
  ArrowDown: { x: 0, y: -KEY_PAN },
  PageUp: { x: 0, y: 5 * KEY_PAN },
  PageDown: { x: 0, y: -5 * KEY_PAN },
};
const KEY_ZOOMS: Record<string, number> = { "+": 1.25, "=": 1.25, "-": 0.8 };

const pointers = new Map<number, Point>();
let travelled = 0;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function middleOf(surface: HTMLElement): Point {
  const { left, top, width, height } = surface.getBoundingClientRect();
  return pointOnPage({ clientX: left + width / 2, clientY: top + height / 2 });
}

/** A way to pan for someone who cannot drag. */
function centreOn(event: MouseEvent, surface: HTMLElement): void {
  if (closest(event, "button, .grip")) return;
  const [from, to] = [pointOnPage(event), middleOf(surface)];
  act(surface, "pan", "", { x: to.x - from.x, y: to.y - from.y });
}

function press(event: PointerEvent, surface: HTMLElement): void {
  if (event.button !== 0 || closest(event, "button, .hotspot")) return;
  if (event.isPrimary) pointers.clear();
  travelled = pointers.size === 0 ? 0 : Number.POSITIVE_INFINITY;
  pointers.set(event.pointerId, pointOnPage(event));
  surface.setPointerCapture(event.pointerId);
}

function drag(event: PointerEvent, surface: HTMLElement): void {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  const now = pointOnPage(event);
  pointers.set(event.pointerId, now);
  travelled += distance(before, now);
  if (travelled < TAP_SLOP) return;
  const other = [...pointers.values()].find((point) => point !== now);
  act(surface, "pan", "", { x: (now.x - before.x) / pointers.size, y: (now.y - before.y) / pointers.size });
  if (other && distance(before, other) > 1) {
    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    act(surface, "zoom", "", middle, distance(now, other) / distance(before, other));
  }
}

function release(event: PointerEvent, surface: HTMLElement): void {
  if (pointers.delete(event.pointerId) && travelled < TAP_SLOP) act(surface, "tap", "", pointOnPage(event));
}

function wheel(event: WheelEvent, surface: HTMLElement): void {
  if (surface.matches(".grip")) return;
  // The course page keeps the wheel until the picture has been clicked.
  if (framed && !(document.hasFocus() && surface.contains(document.activeElement))) return;
  event.preventDefault();
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
  const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
  if (event.ctrlKey)
    act(surface, "zoom", "", pointOnPage(event), Math.exp(Math.max(-25, Math.min(25, y)) / 100));
  else act(surface, "pan", "", { x, y });
}

function key(event: KeyboardEvent, surface: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A picture moves against the arrow, and a grip with it.
  const way = surface.matches(".grip") ? -0.5 : 1;
  const pan = KEY_PANS[event.key];
  if (pan) act(surface, "pan", "", { x: pan.x * way, y: pan.y * way });
  else if (event.key in KEY_ZOOMS) act(surface, "zoom", "", middleOf(surface), KEY_ZOOMS[event.key]);
  else if (event.key === "0") act(surface, "fit");
  else return;
  event.preventDefault();
}

function listen<Type extends keyof HTMLElementEventMap>(
  type: Type,
  handle: (event: HTMLElementEventMap[Type], surface: HTMLElement) => void,
): void {
  const listener = (event: HTMLElementEventMap[Type]) => {
    const surface = closest(event, ".surface");
    if (surface) handle(event, surface);
  };
  byId("mirror").addEventListener(type, listener, { passive: false });
}

export function installSurfaceInput(): void {
  listen("pointerdown", press);
  listen("pointermove", drag);
  listen("pointerup", release);
  listen("pointercancel", (event) => pointers.delete(event.pointerId));
  listen("dblclick", centreOn);
  listen("wheel", wheel);
  listen("keydown", key);
}
