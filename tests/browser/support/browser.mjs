// Launching a browser, and serving dist/ to it on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const DIST = process.env.ARCADE_DIST ?? join(ROOT, "dist");
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

export const IN_FIREFOX = process.env.ARCADE_BROWSER === "firefox";

/** A wait that runs out is a hang. On a busy machine a step can take many times as long as usual. */
export const PATIENCE_MS = 150_000;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Without a graphics card WebGL is emulated, which is slow, so it is off unless a test asks for it. */
export function launchChromium({ webgl = false, args = [] } = {}) {
  return chromium.launch({
    executablePath: process.env.ARCADE_CHROMIUM ?? "/usr/bin/chromium",
    args: [...args, ...(webgl ? ["--enable-unsafe-swiftshader"] : ["--disable-3d-apis", "--disable-gpu"])],
    ignoreDefaultArgs: ["--hide-scrollbars"],
  });
}

/**
 * A stock Firefox, over WebDriver BiDi, which cannot emulate media features: they are set for the whole browser.
 * playwright-core 1.66 sends a command that Firefox ESR 153 lacks, so try this before raising its version.
 */
export function launchFirefox({ theme, motion }) {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.ARCADE_FIREFOX ?? "/usr/bin/firefox-esr",
    firefoxUserPrefs: {
      "ui.prefersReducedMotion": Number(!motion),
      "layout.css.prefers-color-scheme.content-override": Number(theme === "light"),
      "webgl.disabled": true,
    },
  });
}

/** Serves a folder. `pages` adds HTML by path, which gets none of the `headers`. */
export async function serve({ folder = DIST, pages = {}, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
    if (path in pages) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(pages[path]);
      return;
    }
    const body = await readFile(join(folder, normalize(path))).catch(() => null);
    const status = body ? 200 : path === "/favicon.ico" ? 204 : 404;
    response
      .writeHead(status, { "content-type": TYPES[extname(path)] ?? "text/plain", ...headers })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Waits until the page, or the frame, has loaded and nothing is moving or being worked out. */
export async function idle(page) {
  await page.locator("#stage").waitFor({ state: "attached" });
  await page.waitForLoadState("domcontentloaded");
  await page.evaluate(() => window.glassArcade.idle());
}

/** The button, tab, radio button or checkbox with exactly this name, or with a name that matches a pattern. */
export function control(page, name) {
  return ["button", "tab", "radio", "checkbox"]
    .map((role) => page.getByRole(role, { name, exact: true }))
    .reduce((all, one) => all.or(one));
}

export async function press(page, name) {
  await control(page, name).click();
  await idle(page);
}
