import { api } from "./api.ts";
import { bridge, connect, deliver, type Engine } from "./bridge.ts";
import { startAddress } from "./host/address.ts";
import { config, configText, packaged } from "./host/config.ts";
import { emit, installEvents } from "./host/events.ts";
import { talkToHost } from "./host/host.ts";
import { installInput } from "./mirror/input.ts";
import { installMirror } from "./mirror/mirror.ts";
import { installSurfaceInput } from "./mirror/surface_input.ts";
import { track } from "./page/activity.ts";
import { borrowFonts, installAppearance } from "./page/appearance.ts";
import { startDisplay } from "./page/display.ts";
import { byId } from "./page/dom.ts";
import { installFiles } from "./page/files.ts";
import { installGlyphs } from "./page/glyphs.ts";
import { loadLazy } from "./page/load_lazy.ts";
import { browserIsTooOld, explain, finishLoading, showFailure, showProgress } from "./page/loading.ts";
import { installMessages } from "./page/messages.ts";
import { fetchPart, installParts, LOOKING, waitForPart } from "./page/parts.ts";
import { installSlotScripts } from "./page/slot_scripts.ts";
import { installSound } from "./page/sound.ts";
import { addStyles } from "./page/stylesheet.ts";
import { fitVisiblePart } from "./page/visible_part.ts";
import { openLocalStore } from "./storage/editions.ts";
import { installStore } from "./storage/store.ts";

/** The text of arcade.css, from tools/dist.py. */
declare const ARCADE_CSS: string;
/** From engine.js. */
declare const createArcade: (options: object) => Promise<Engine>;

async function startEngine(): Promise<Engine> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  if (typeof createArcade !== "function") {
    throw new Error(
      "The file engine.js did not arrive. Check the connection, and that it is beside this page.",
    );
  }
  showProgress(90, "Starting…");
  // SDL sets the pace of a main loop, and a debug build complains that there is none.
  const printErr = (text: string) =>
    text.startsWith("emscripten_set_main_loop_timing") || console.error(text);
  return createArcade({ canvas: byId("canvas"), deliver, printErr });
}

async function start(): Promise<void> {
  if (browserIsTooOld) throw new Error("This browser is too old.");
  // A browser ignores a stylesheet that is served with the wrong content type.
  if (getComputedStyle(byId("stage")).position === "static") addStyles(ARCADE_CSS);
  installAppearance();
  fitVisiblePart();
  installEvents();
  installFiles();
  installGlyphs();
  installMessages();
  talkToHost();
  installMirror();
  installSound();
  bridge.on("seed", () => String(crypto.getRandomValues(new Uint32Array(1))[0]));
  installSlotScripts();

  const engine = await startEngine();
  connect(engine);
  bridge.on("paytable.stored", (key) => engine.paytables[key]);
  installParts(engine);
  await waitForPart(Number(bridge.send("part.toStart", configText)));
  if (config.scorm) await loadLazy("scorm");
  installStore((listener) => openLocalStore(config, listener));
  const problem = bridge.send("app.start", configText, packaged ? "packaged" : "");
  if (problem) throw new Error(problem);
  borrowFonts();
  await startAddress();
  startDisplay(engine);
  installInput();
  installSurfaceInput();
  finishLoading();
  emit("ready", {});
  fetchPart(LOOKING);
}

window.glassArcade = api;
track(start()).catch((error) => showFailure(explain(error)));
