// The scripts that fill a slot of their own name: the editor, and the teachers' page.

import { bridge } from "../bridge.ts";
import { slots } from "../mirror/slots.ts";
import { requestFrame } from "./display.ts";
import { distrust, loadLazy, notFetched, sayIfSlow } from "./load_lazy.ts";
import { announce } from "./messages.ts";

const failed = new Set<string>();

async function load(name: string): Promise<void> {
  failed.delete(name);
  // What does come may be something else, such as a login page.
  await sayIfSlow(loadLazy(name)).then(
    () => slots.has(name) || distrust(name),
    () => {},
  );
  if (!slots.has(name)) {
    failed.add(name);
    announce(notFetched(name));
  }
  requestFrame();
}

export function installSlotScripts(): void {
  bridge.on("slot.load", load);
  bridge.on("slot.here", (name) => (slots.has(name) ? "1" : ""));
  bridge.on("slot.problem", (name) => (failed.has(name) ? notFetched(name) : ""));
}
