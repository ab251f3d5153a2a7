// What scripts that are loaded later, and the tests, can reach: window.glassArcade.

import { idle, track } from "./activity.ts";
import { bridge } from "./bridge.ts";
import { config } from "./config.ts";
import { requestFrame, statistics } from "./display.ts";
import { events } from "./events.ts";
import { copyText, download } from "./files.ts";
import { loadLazy } from "./load_lazy.ts";
import { announce, toast } from "./messages.ts";
import { slots } from "./slots.ts";
import { useStore } from "./store.ts";

export const api = {
  config,
  bridge,
  events,
  slots,
  loadLazy,
  useStore,
  download,
  copyText,
  announce,
  toast,
  requestFrame,
  track,
  idle,
  statistics,
};

export type Api = typeof api;

declare global {
  interface Window {
    glassArcade: Api;
  }
}
