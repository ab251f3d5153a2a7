// The screen that is shown until the first frame, or instead of it, and while a link waits for a later part.

import { byId, plainButton } from "./dom.ts";
import oldest from "./oldest_browsers.json";

let retryButton: HTMLElement | undefined;

export function showProgress(percent: number, text: string): void {
  retryButton?.remove();
  for (const id of ["loading", "loading-bar"]) byId(id).hidden = false;
  byId("loading-text").setAttribute("role", "status");
  byId("loading-bar").setAttribute("aria-valuenow", String(percent));
  byId("loading-bar").style.backgroundSize = `${percent}% 100%`;
  byId("loading-text").textContent = text;
}

export function finishLoading(): void {
  byId("loading").hidden = true;
  byId("mirror").hidden = false;
}

export function showFailure(reason: string, retry?: () => void): void {
  for (const id of ["loading-bar", "loading-slow", "mirror"]) byId(id).hidden = true;
  byId("loading").hidden = false;
  byId("loading-text").setAttribute("role", "alert");
  byId("loading-text").textContent = reason;
  retryButton?.remove();
  if (!retry) return;
  retryButton = plainButton("Try again", retry);
  byId("loading").append(retryButton);
}

/** These are the newest features that the arcade cannot do without. */
export const browserIsTooOld =
  typeof DecompressionStream !== "function" ||
  !("inert" in HTMLElement.prototype) ||
  !("adoptedStyleSheets" in document);

/** Why the engine could not start, in words for whoever has to mend it. */
export function explain(error: unknown): string {
  if (typeof WebAssembly !== "object") {
    return "This browser has no WebAssembly, or it is switched off. The arcade needs it.";
  }
  if (browserIsTooOld) {
    const versions = Object.entries(oldest).map((browser) => browser.join(" "));
    return `This browser is too old. The arcade needs ${versions.join(", ")} or later.`;
  }
  const message = error instanceof Error ? error.message : String(error);
  if (/Content.Security.Policy|unsafe-eval|CSP/i.test(message)) {
    return "This site's Content Security Policy blocks WebAssembly. Its administrator can allow 'wasm-unsafe-eval'.";
  }
  return `The arcade could not start. ${message}`;
}
