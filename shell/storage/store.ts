// The student's saved work, by key (web/app/storage.h). It is held in memory and written through to a WorkStore.

import { bridge } from "../bridge.ts";
import { track } from "../page/activity.ts";
import { plainButton } from "../page/dom.ts";
import { clearWarning, toast, warn } from "../page/messages.ts";
import type { OpenStore, WorkStore } from "./work_store.ts";

let replacement: OpenStore | undefined;
let store: WorkStore | undefined;
let work = new Map<string, string>();
/** Changed in memory, but refused by the store. */
const unsaved = new Set<string>();
/** Keys whose old value could not be copied aside, and so must not be overwritten. */
const untouchable = new Set<string>();
let warnedOf: "nothing" | "progress" | "program" = "nothing";
let caveat: string | undefined;

/** Replaces the browser's storage. Call it before the engine starts. */
export function useStore(open: OpenStore): void {
  replacement = open;
}

function warnWithDownload(text: string): void {
  warn(
    text,
    plainButton("Download my work", () => bridge.send("store.download")),
  );
}

function tellUnsaved(key: string, error: unknown): void {
  const kind = key.startsWith("draft/") ? "program" : "progress";
  if (warnedOf === kind || warnedOf === "program") return;
  warnedOf = kind;
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  warnWithDownload(`Your work is not being saved: this browser's storage is ${full ? "full" : "blocked"}.`);
}

function write(key: string): boolean {
  try {
    if (untouchable.has(key)) throw new DOMException("", "QuotaExceededError");
    store?.set(key, work.get(key) ?? "");
    unsaved.delete(key);
    return true;
  } catch (error) {
    unsaved.add(key);
    tellUnsaved(key, error);
    return false;
  }
}

function remember(key: string, value: string): void {
  if (value) work.set(key, value);
  else work.delete(key);
}

function set(key: string, value: string): boolean {
  if (value === (work.get(key) ?? "") && !unsaved.has(key)) return true;
  remember(key, value);
  if (!write(key)) return false;
  // There may be room again for what was refused before.
  if (warnedOf !== "nothing" && [...unsaved].every(write)) {
    warnedOf = "nothing";
    clearWarning();
  }
  if (caveat && key.startsWith("draft/")) {
    warnWithDownload(caveat);
    caveat = undefined;
  }
  return true;
}

function copyAside(key: string, value: string): boolean {
  let number = 1;
  while ((work.get(`aside/${key}/${number}`) ?? value) !== value) number++;
  return set(`aside/${key}/${number}`, value);
}

function keepAside(key: string, reason: string): void {
  if (copyAside(key, work.get(key) ?? "")) {
    set(key, "");
  } else {
    untouchable.add(key);
    work.delete(key);
  }
  const problem = reason === "newer" ? "was saved by a newer version of the arcade" : "is damaged";
  warnWithDownload(`Some saved work ${problem}. It has been kept aside.`);
}

function forget(): void {
  untouchable.clear();
  work.clear();
  unsaved.clear();
  warnedOf = "nothing";
  clearWarning();
  bridge.send("store.cleared");
  toast("Your work has been cleared.");
}

function clear(): void {
  if (!store?.clear) return;
  store.clear();
  forget();
}

function changedElsewhere(key: string, value: string): void {
  if (unsaved.has(key)) return;
  remember(key, value);
  bridge.send("store.changed", key);
}

export function installStore(openDefault: OpenStore): void {
  store = (replacement ?? openDefault)({
    changed: changedElsewhere,
    cleared: forget,
    conflicted(key, theirs) {
      if (!copyAside(key, theirs)) throw new DOMException("", "QuotaExceededError");
      warnWithDownload("Another tab changed this program too. Its version has been kept aside.");
    },
  });
  work = new Map(store.entries());
  caveat = store.caveat;
  // The browser then asks whether to stay.
  addEventListener("beforeunload", (event) => warnedOf === "program" && event.preventDefault());
  bridge.on("store.clearable", () => (store?.clear ? "yes" : ""));
  bridge.on("store.get", (key) => work.get(key));
  bridge.on("store.set", set);
  bridge.on("store.keys", (prefix) =>
    [...work.keys()]
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => `${key}\n`)
      .join(""),
  );
  bridge.on("store.keepAside", keepAside);
  // After the frame, since the engine lets go of the views that are being drawn.
  bridge.on("store.clear", () => track(Promise.resolve()).then(clear));
}
