// Fetching the code that a first spin does not need (engine/language/second_part.h).

import { bridge, type Engine } from "../bridge.ts";
import { track } from "./activity.ts";
import { requestFrame } from "./display.ts";
import { byId } from "./dom.ts";
import { distrust, loadLazy } from "./load_lazy.ts";
import { finishLoading, showFailure, showProgress } from "./loading.ts";
import { announce } from "./messages.ts";

declare global {
  interface Window {
    /** From engine2.js. */
    glassArcadeSecondPart?: unknown;
  }
}

const SCRIPT = "engine2";
const PROBLEM =
  "The rest of the arcade did not arrive. Check the connection and try again. If that does not help, reload the page.";

let engine: Engine;
let state: "missing" | "coming" | "here" = "missing";
let attempt = Promise.resolve();
let wanted = false;
let arrive = () => {};

/** Settles once it is here, however many tries that takes. */
export const secondPartArrival = new Promise<void>((resolve) => {
  arrive = resolve;
});

async function add(): Promise<void> {
  state = "coming";
  requestFrame();
  try {
    await loadLazy(SCRIPT);
    await engine.addSecondPart(window.glassArcadeSecondPart);
    bridge.send("secondPart.here");
    state = "here";
    arrive();
  } catch (error) {
    console.warn(error);
    distrust(SCRIPT);
    state = "missing";
    if (wanted) announce(PROBLEM);
  }
  window.glassArcadeSecondPart = undefined;
  requestFrame();
}

/** Resolves to whether it is here. A failure troubles nobody until something needs it. */
export async function fetchSecondPart(): Promise<boolean> {
  if (state === "missing") attempt = track(add());
  await attempt;
  return state === "here";
}

/** Shows the loading screen for as long as it takes. */
export async function waitForSecondPart(): Promise<void> {
  if (state === "here") return;
  const started = byId("loading").hidden;
  for (;;) {
    showProgress(90, "Fetching the rest…");
    if (await fetchSecondPart()) break;
    await new Promise<void>((retry) => showFailure(PROBLEM, retry));
  }
  if (started) finishLoading();
}

export function installSecondPart(started: Engine): void {
  engine = started;
  bridge.on("secondPart.fetch", fetchSecondPart);
  // Asked on each frame that shows a view waiting. The reply is what is wrong, if anything.
  bridge.on("secondPart.want", () => {
    if (!wanted) fetchSecondPart();
    wanted = true;
    return state === "missing" ? PROBLEM : "";
  });
  addEventListener("online", fetchSecondPart);
}
