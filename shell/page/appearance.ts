// The engine's theme and typefaces, lent to the visible HTML; and full screen.

import { bridge } from "../bridge.ts";
import { track } from "./activity.ts";
import { requestFrame } from "./display.ts";
import { byId, framed } from "./dom.ts";
import { toast } from "./messages.ts";

const root = document.documentElement;
const forcedColors = matchMedia("(forced-colors: active)");

/** In the order of Typeface. They come from the engine, so they are not downloaded twice. */
const FACES = [
  ["Nunito", "400 600"],
  ["Nunito", "700 900"],
  ["JetBrains Mono", "400 500"],
];

const borrowed = new Set<number>();

/** Takes those that have arrived since it was last called. */
export function borrowFonts(): void {
  FACES.forEach(([family, weight], index) => {
    if (borrowed.has(index)) return;
    const bytes = bridge.sendForBytes("font.data", String(index));
    if (bytes.length === 0) return;
    borrowed.add(index);
    const face = new FontFace(family, bytes.buffer as ArrayBuffer, { weight });
    document.fonts.add(face);
    // If the browser refuses it, the next in the CSS list serves.
    track(face.loaded).catch(() => document.fonts.delete(face));
  });
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  track(change).catch(() => toast("This page is not allowed to fill the screen."));
}

/** The system's paper, ink and link colours, as nine numbers, if it forces them. main.css puts them on the canvas. */
function forcedPalette(): string {
  if (!forcedColors.matches) return "";
  const { caretColor, color, outlineColor } = getComputedStyle(byId("canvas"));
  return [caretColor, color, outlineColor].flatMap((each) => each.match(/[\d.]+/g)?.slice(0, 3)).join(" ");
}

export function installAppearance(): void {
  bridge.on("theme.forced", forcedPalette);
  forcedColors.addEventListener("change", requestFrame);
  root.classList.toggle("framed", framed);
  bridge.on("theme.color", (name, rgb) =>
    root.style.setProperty(`--${name}`, `#${Number(rgb).toString(16).padStart(6, "0")}`),
  );
  bridge.on("theme.scheme", (scheme) => root.style.setProperty("color-scheme", scheme));
  bridge.on("fullScreen.state", () =>
    !document.fullscreenEnabled ? "" : document.fullscreenElement ? "on" : "off",
  );
  bridge.on("fullScreen.toggle", toggleFullScreen);
  document.addEventListener("fullscreenchange", requestFrame);
}
