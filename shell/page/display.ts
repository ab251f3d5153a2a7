// The canvas: its size, its context, and frames, which are drawn only when something asks for one.

import { bridge, type Engine } from "../bridge.ts";
import { updateMirror } from "../mirror/mirror.ts";
import { begin } from "./activity.ts";
import { byId, create } from "./dom.ts";
import { showFailure } from "./loading.ts";

const RESTORE_WAIT_MS = 2000;
const MOST_PIXELS = 4096;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** For tests and benchmarks. */
export const statistics = { frames: 0, frameMilliseconds: 0, renderer: "" };

let textPercent = "100";
let scale = 1;
let running = false;
let contextLost = false;
let frameAsked = false;
let cancelTimer = () => {};

export function requestFrame(): void {
  if (!running || frameAsked) return;
  frameAsked = true;
  const end = begin();
  requestAnimationFrame(() => {
    frameAsked = false;
    try {
      if (running) drawFrame();
    } catch (error) {
      showFailure(`The arcade has stopped (${error}). Reload the page to carry on from your saved work.`);
      throw error;
    } finally {
      end();
    }
  });
}

function after(milliseconds: number, act: () => void): () => void {
  const end = begin();
  const timer = setTimeout(() => {
    act();
    end();
  }, milliseconds);
  return () => {
    clearTimeout(timer);
    end();
  };
}

function askForFrame(): string {
  try {
    return bridge.send("display.frame", contextLost ? "hidden" : "visible");
  } catch (error) {
    // The engine was stopped half way through, and cannot be trusted again.
    running = false;
    throw error;
  }
}

function drawFrame(): void {
  const started = performance.now();
  const [delay, ...lines] = askForFrame().split("\n");
  updateMirror(lines.slice(0, -1));
  statistics.frames++;
  statistics.frameMilliseconds += performance.now() - started;
  cancelTimer();
  if (delay === "0") requestFrame();
  else if (delay !== "-1") cancelTimer = after(Number(delay), requestFrame);
}

/** How many CSS pixels there are to one of the engine's. */
export const pageScale = () => scale;

/** Larger text enlarges everything with it, for as long as what is left is a size that the views can fit. */
function scalePage(width: number, height: number): void {
  const { fontSize } = getComputedStyle(byId("canvas"));
  const wanted = (Number.parseFloat(fontSize) / 16) * (Number(textPercent) / 100);
  const room = Math.max(Math.min(width / 320, height / 480), Math.min(width / 640, height / 280));
  scale = Math.max(1, Math.min(wanted, room));
  document.documentElement.style.setProperty("--scale", String(scale));
  document.documentElement.style.setProperty("--browser-font", fontSize);
  byId("mirror").classList.toggle("scaled", scale !== 1);
}

function describePage(): void {
  const { width, height } = byId("stage").getBoundingClientRect();
  if (width === 0 || height === 0) return;
  const sharpest = statistics.renderer === "webgl" ? 4 : 2;
  const ratio = Math.min(devicePixelRatio, sharpest, MOST_PIXELS / Math.max(width, height));
  scalePage(width, height);
  const numbers = [
    width * ratio,
    height * ratio,
    ratio * scale * 10_000,
    reducedMotion.matches,
    prefersDark.matches,
  ];
  bridge.send("display.describe", ...numbers.map((value) => String(Math.round(Number(value)))));
  requestFrame();
}

function watchPixelRatio(): void {
  const changed = () => {
    describePage();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

// A canvas that has had WebGL cannot give a 2D context, so the test is made on a spare one.
function hasWebGl(): boolean {
  const context = create("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

function open(engine: Engine, renderer: "webgl" | "software"): void {
  const canvas = create("canvas", { id: "canvas" });
  canvas.setAttribute("aria-hidden", "true");
  byId("canvas").replaceWith(canvas);
  engine.canvas = canvas;
  statistics.renderer = bridge.send("display.open", renderer);
  if (statistics.renderer !== renderer) {
    open(engine, "software");
    return;
  }
  contextLost = false;
  describePage();

  let stopWaiting = () => {};
  canvas.addEventListener("webglcontextlost", (event) => {
    if (!canvas.isConnected) return;
    event.preventDefault();
    contextLost = true;
    stopWaiting = after(RESTORE_WAIT_MS, () => open(engine, "software"));
  });
  canvas.addEventListener("webglcontextrestored", () => {
    stopWaiting();
    if (canvas.isConnected) open(engine, "webgl");
  });
}

export function startDisplay(engine: Engine): void {
  bridge.on("display.wake", requestFrame);
  bridge.on("display.textSize", (percent) => {
    // The engine is in the middle of a frame.
    if (percent !== textPercent) queueMicrotask(describePage);
    textPercent = percent;
  });
  open(engine, hasWebGl() ? "webgl" : "software");
  running = true;
  new ResizeObserver(describePage).observe(byId("stage"));
  reducedMotion.addEventListener("change", describePage);
  prefersDark.addEventListener("change", describePage);
  watchPixelRatio();
  drawFrame();
}
