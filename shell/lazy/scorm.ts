/** Runs before the engine in a SCORM package, and puts the LMS in the place of the browser's storage. */

import { showBar } from "../scorm/bar.ts";
import { launch } from "../scorm/launch.ts";
import { isProgram, partsOf } from "../scorm/programs.ts";

const { bridge, config, events, track, useStore } = window.glassArcade;
const graded = config.graded ?? [];
const visit = launch(config.scorm ?? "1.2", { graded, passMark: config.passMark ?? 100 });
track(visit.asking);

useStore(({ changed }) => {
  visit.onRestore = changed;
  return {
    entries: () => visit.work,
    set(key, value) {
      visit.keep(key, value);
      // The blank page and outlines have no rounds: writing something is playing them.
      if (isProgram(key) && value !== "") visit.notePlay();
      track(visit.asking);
    },
  };
});
events.on("round", () => visit.notePlay());
events.on("score", ({ game, challenge, score }) => visit.noteScore(`${game}/${challenge}`, score));
bridge.on("student.name", () => visit.studentName);
bridge.on("challenge.checked", (game) => visit.noteCheck(game));

showBar(visit, graded.length > 0, {
  download: () => bridge.send("store.download"),
  exit: () => track(visit.saveAndExit()),
  check() {
    const { game, program } = partsOf(visit.unchecked ?? "");
    bridge.send("challenge.open", game, program);
  },
});
