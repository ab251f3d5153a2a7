/** Runs before the engine in a SCORM package, and puts the LMS in the place of the browser's storage. */

import { showBar } from "../scorm/bar.ts";
import { Visit } from "../scorm/visit.ts";

const { bridge, config, events, useStore } = window.glassArcade;
const visit = new Visit(config.scorm ?? "1.2", {
  graded: config.graded ?? [],
  passMark: config.passMark ?? 100,
});

useStore({
  entries: () => visit.work,
  set(key, value) {
    visit.keep(key, value);
    // The blank page and outlines have no rounds: writing something is playing them.
    if (key.startsWith("draft/") && value !== "") visit.notePlay();
  },
});
events.on("round", () => visit.notePlay());
events.on("score", ({ game, challenge, score }) => visit.noteScore(`${game}/${challenge}`, score));

// Browsers and LMSs each honour only some of these.
document.addEventListener("visibilitychange", () => document.hidden && visit.save());
addEventListener("beforeunload", () => visit.save());
addEventListener("pagehide", () => visit.finish());
// A page that comes back from the browser's cache has a connection that is already finished.
addEventListener("pageshow", (event) => event.persisted && location.reload());

showBar(visit, {
  download: () => bridge.send("store.download"),
  exit() {
    visit.save();
    // Finishing now would leave no way to try again.
    if (visit.condition !== "failing") visit.finish();
  },
});
