// Fetching the parts of the engine that a first spin does not need (engine/language/parts.h).

import { bridge, type Engine } from "../bridge.ts";
import { track } from "./activity.ts";
import { borrowFonts } from "./appearance.ts";
import { requestFrame } from "./display.ts";
import { byId } from "./dom.ts";
import { distrust, loadLazy, sayIfSlow } from "./load_lazy.ts";
import { finishLoading, showFailure, showProgress } from "./loading.ts";
import { announce } from "./messages.ts";

declare global {
  interface Window {
    /** From engine2.js and those after it. */
    [part: `glassArcadePart${number}`]: unknown;
  }
}

export const LOOKING = 2;
export const WRITING = 3;

const PROBLEM =
  "The rest of the arcade did not arrive. Check the connection and try again. If that does not help, reload the page.";

let engine: Engine;
let lastHere = 1;
/** Of the parts that are on their way. */
const attempts = new Map<number, Promise<void>>();
/** Those that a view has waited for. */
const wanted = new Set<number>();

async function add(part: number): Promise<void> {
  const script = `engine${part}`;
  requestFrame();
  try {
    // They are fetched side by side, and added in order.
    const [earlierAreHere] = await Promise.all([fetchPart(part - 1), loadLazy(script)]);
    if (!earlierAreHere) return;
    await engine.addPart(window[`glassArcadePart${part}`]);
    window[`glassArcadePart${part}`] = undefined;
    lastHere = part;
    bridge.send("part.here", String(part));
    borrowFonts();
  } catch (error) {
    console.warn(error);
    distrust(script);
  }
}

function finishAttempt(part: number): void {
  attempts.delete(part);
  if (part > lastHere && wanted.has(part)) announce(PROBLEM);
  requestFrame();
}

/** Resolves to whether it is here, with all before it. A failure troubles nobody until something needs it. */
export async function fetchPart(part: number): Promise<boolean> {
  if (part > lastHere && !attempts.has(part))
    attempts.set(part, track(add(part).then(() => finishAttempt(part))));
  await attempts.get(part);
  return part <= lastHere;
}

/** Shows the loading screen for as long as it takes. */
export async function waitForPart(part: number): Promise<void> {
  if (part <= lastHere) return;
  const started = byId("loading").hidden;
  for (;;) {
    showProgress(90, "Fetching the rest…");
    if (await sayIfSlow(fetchPart(part))) break;
    await new Promise<void>((retry) => showFailure(PROBLEM, retry));
  }
  if (started) finishLoading();
}

export function installParts(started: Engine): void {
  engine = started;
  bridge.on("part.fetch", (part) => fetchPart(Number(part)));
  // Asked on each frame that shows a view waiting. The reply is what is wrong, if anything.
  bridge.on("part.want", (number) => {
    const part = Number(number);
    if (!wanted.has(part)) sayIfSlow(fetchPart(part));
    wanted.add(part);
    return attempts.has(part) ? "" : PROBLEM;
  });
  addEventListener("online", () => fetchPart(Math.max(LOOKING, ...wanted)));
}
