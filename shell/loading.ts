// The screen that is shown until the first frame, or instead of it.

import { byId } from "./dom.ts";

export function showProgress(percent: number, text: string): void {
  byId("loading-bar").setAttribute("aria-valuenow", String(percent));
  byId("loading-bar").style.backgroundSize = `${percent}% 100%`;
  byId("loading-text").textContent = text;
}

export function finishLoading(): void {
  byId("loading").hidden = true;
}

export function showFailure(reason: string): void {
  for (const id of ["loading-bar", "loading-slow", "mirror"]) byId(id).hidden = true;
  byId("loading").hidden = false;
  byId("loading-text").setAttribute("role", "alert");
  byId("loading-text").textContent = reason;
}

/** Why the engine could not start, in words for whoever has to mend it. */
export function explain(error: unknown): string {
  if (typeof WebAssembly !== "object") {
    return "This browser has no WebAssembly, or it is switched off. The arcade needs it.";
  }
  if (typeof DecompressionStream !== "function") {
    return "This browser is too old. The arcade needs Chrome 100, Firefox 113, Safari 16.4 or later.";
  }
  const message = error instanceof Error ? error.message : String(error);
  if (/Content.Security.Policy|unsafe-eval|CSP/i.test(message)) {
    return "This site's Content Security Policy blocks WebAssembly. Its administrator can allow 'wasm-unsafe-eval'.";
  }
  return `The arcade could not start. ${message}`;
}
