// What scripts that are loaded later, and the tests, can reach: window.glassArcade.

import { bridge } from "./bridge.ts";
import { config } from "./host/config.ts";
import { events } from "./host/events.ts";
import { slots } from "./mirror/slots.ts";
import { idle, track } from "./page/activity.ts";
import { requestFrame, statistics } from "./page/display.ts";
import { copyText, download } from "./page/files.ts";
import { loadLazy, sayIfSlow } from "./page/load_lazy.ts";
import { announce, toast } from "./page/messages.ts";
import { useStore } from "./storage/store.ts";

export const api = {
  config,
  bridge,
  events,
  slots,
  loadLazy: (name: string) => sayIfSlow(loadLazy(name)),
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
