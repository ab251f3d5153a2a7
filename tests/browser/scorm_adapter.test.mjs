// The SCORM adapter against scorm-again, without a browser. scorm.test.mjs launches real packages.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import * as scormAgain from "scorm-again";
import { createApi } from "./support/lms_api.mjs";

const entry = fileURLToPath(new URL("../../shell/scorm/visit.ts", import.meta.url));
const [bundle] = buildSync({
  entryPoints: [entry],
  bundle: true,
  format: "esm",
  write: false,
  platform: "browser",
}).outputFiles;
const { Visit } = await import(
  `data:text/javascript;base64,${Buffer.from(bundle.contents).toString("base64")}`
);

const ONE_GAME = { graded: ["a"], passMark: 70 };

/** Text that packs to about `size` characters. */
const noise = (seed, size) =>
  createHash("shake256", { outputLength: Math.ceil((size * 3) / 4) })
    .update(seed)
    .digest("base64");

/** One student's place in a course. */
function course(t, version, profile, grading = ONE_GAME) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const core = version === "1.2" ? "cmi.core" : "cmi";
  const place = {
    record: {},
    failing: false,
    score: () => place.record[`${core}.score.raw`],
    status: () =>
      place.record["cmi.core.lesson_status"] ??
      place.record["cmi.success_status"] ??
      place.record["cmi.completion_status"],
    launch(tamper = () => {}) {
      const store = (changes) => !place.failing && Boolean(Object.assign(place.record, changes));
      place.api = createApi(scormAgain, { version, profile, record: place.record, store });
      tamper(place.api);
      const top = { [version === "1.2" ? "API" : "API_1484_11"]: place.api };
      top.parent = top;
      globalThis.window = { parent: { parent: top }, top };
      return new Visit(version, grading);
    },
  };
  return place;
}

for (const version of ["1.2", "2004"]) {
  const named = (name) => (version === "1.2" ? `LMS${name}` : name);

  for (const profile of ["strict", "moodle"]) {
    describe(`SCORM ${version}, ${profile}`, () => {
      test("leaving at once is neither completing nor failing", (t) => {
        const place = course(t, version, profile);
        place.launch().finish();
        assert.equal(place.status(), "incomplete");
        assert.equal(place.score(), undefined);
      });

      test("commits during play, resumes, and never lowers a score", (t) => {
        const place = course(t, version, profile);
        const visit = place.launch();
        visit.keep("draft/a", "print('Zoë 李')\n");
        visit.noteScore("a/challenge", 60);
        visit.noteScore("a/bug-1", 100);
        t.mock.timers.tick(0);
        assert.deepEqual([place.score(), place.status(), place.api.refusals], ["60", "incomplete", []]);

        const next = place.launch();
        assert.equal(next.work.get("draft/a"), "print('Zoë 李')\n");
        next.noteScore("a/challenge", 10);
        next.finish();
        assert.deepEqual([place.score(), place.status(), place.api.refusals], ["60", "incomplete", []]);
        const lines = Object.entries(place.record).filter(([name]) =>
          /interactions.*(id|result)$/.test(name),
        );
        assert.deepEqual(
          lines.map(([, value]) => value.replace("incorrect", "wrong")),
          ["urn:glass-arcade:a:challenge", "wrong", "urn:glass-arcade:a:bug-1", "correct"],
        );
        assert.match(
          place.record["cmi.core.session_time"] ?? place.record["cmi.session_time"],
          /^(00:|PT0H)/,
        );
      });

      test("passes at the pass mark, over all the games, and keeps the work", (t) => {
        const place = course(t, version, profile, { graded: ["a", "b"], passMark: 70 });
        const visit = place.launch();
        visit.keep("draft/a", "x");
        visit.noteScore("a/challenge", 100);
        visit.noteScore("b/challenge", 39);
        visit.save();
        assert.deepEqual([place.score(), place.status()], ["69", "incomplete"]);
        visit.noteScore("b/challenge", 40);
        visit.finish();
        assert.deepEqual([place.score(), place.status(), place.api.refusals], ["70", "passed", []]);
        assert.equal(place.launch().work.get("draft/a"), "x");
      });

      test("a package for play completes on play, with no score", (t) => {
        const place = course(t, version, profile, { graded: [], passMark: 70 });
        place.launch().notePlay();
        assert.equal(place.status(), "incomplete");
        t.mock.timers.tick(3000);
        assert.deepEqual([place.status(), place.score()], ["completed", undefined]);
      });

      test("a failed commit is owned up to and tried again, score included", (t) => {
        const place = course(t, version, profile);
        const visit = place.launch();
        place.failing = true;
        visit.keep("draft/a", "x");
        visit.noteScore("a/challenge", 50);
        t.mock.timers.tick(0);
        assert.equal(visit.condition, "failing");
        t.mock.timers.tick(15000);
        place.failing = false;
        t.mock.timers.tick(15000);
        assert.deepEqual([visit.condition, Number(place.score())], ["saved", 50]);
        assert.equal(place.launch().work.get("draft/a"), "x");
      });
    });
  }

  describe(`SCORM ${version}`, () => {
    test("a review shows the work and changes nothing", (t) => {
      const place = course(t, version, "moodle");
      const visit = place.launch();
      visit.keep("draft/a", "x");
      visit.noteScore("a/challenge", 80);
      visit.finish();
      const before = { ...place.record };
      const review = place.launch();
      assert.deepEqual([review.condition, review.work.get("draft/a"), review.grade], ["review", "x", 80]);
      review.keep("draft/a", "y");
      review.noteScore("a/challenge", 100);
      review.finish();
      assert.deepEqual(place.record, before);
    });

    test("work that could not be read is not written over", (t) => {
      const place = course(t, version, "strict");
      const visit = place.launch();
      visit.keep("draft/a", "x");
      visit.finish();
      const blind = place.launch((api) => {
        api[named("GetValue")] = () => "";
        api[named("GetLastError")] = () => "101";
      });
      assert.equal(blind.condition, "unreachable");
      blind.keep("draft/a", "y");
      blind.finish();
      assert.equal(place.launch().work.get("draft/a"), "x");
    });

    test("an LMS that throws stops nothing", (t) => {
      for (const name of ["Initialize", "GetValue", "SetValue", "Commit"]) {
        t.mock.timers.reset();
        const visit = course(t, version, "strict").launch((api) => {
          api[named(name)] = () => assert.fail("the LMS is broken");
        });
        visit.keep("draft/a", "x");
        visit.save();
        assert.match(visit.condition, /unreachable|failing/);
        assert.equal(visit.work.get("draft/a"), "x");
      }
    });

    test("spoilt data is noticed, and the LMS's score stands", (t) => {
      const place = course(t, version, "strict");
      const visit = place.launch();
      visit.keep("draft/a", noise("a", 200));
      visit.noteScore("a/challenge", 60);
      visit.finish();
      const good = place.record["cmi.suspend_data"];
      const flipped = good.slice(0, -60) + (good.at(-60) === "A" ? "B" : "A") + good.slice(-59);
      for (const data of [flipped, "nonsense", good.replace("GA1", "GA9")]) {
        place.record["cmi.suspend_data"] = data;
        const next = place.launch();
        assert.deepEqual([next.loss, next.work.size], ["damaged", 0]);
        next.noteScore("a/challenge", 5);
        next.finish();
        assert.equal(place.score(), "60");
      }
    });
  });
}

describe("more work than 4,096 characters hold", () => {
  const programs = { "draft/a": noise("a", 1500), "draft/b": noise("b", 1500), "draft/c": noise("c", 1500) };
  const work = { "note/a": "12", ...programs, "play/a": noise("p", 1500) };

  function fill(place) {
    const visit = place.launch();
    for (const [key, value] of Object.entries(work)) visit.keep(key, value);
    visit.noteScore("a/challenge", 30);
    visit.save();
    return visit;
  }
  const only = (...keys) => new Map(keys.map((key) => [key, work[key]]));

  test("all of it is kept where the LMS allows", (t) => {
    const place = course(t, "1.2", "moodle");
    assert.equal(fill(place).condition, "saved");
    assert.deepEqual(place.launch().work, new Map(Object.entries(work)));
  });

  test("a strict LMS keeps progress and the latest programs, whole", (t) => {
    const place = course(t, "1.2", "strict");
    assert.equal(fill(place).condition, "overflowing");
    const next = place.launch();
    assert.deepEqual(next.work, only("note/a", "draft/b", "draft/c"));
    assert.deepEqual([next.loss, next.grade], ["overflowed", 30]);
  });

  test("a program that outgrows the space keeps its last version that fitted", (t) => {
    const place = course(t, "1.2", "strict");
    const visit = place.launch();
    visit.keep("draft/a", "short");
    visit.save();
    visit.keep("draft/a", noise("long", 5000));
    visit.save();
    assert.equal(visit.condition, "overflowing");
    assert.equal(place.launch().work.get("draft/a"), "short");
  });

  test("an LMS that cuts data short is found out, and not trusted again", (t) => {
    const place = course(t, "1.2", "cutting");
    fill(place);
    const next = place.launch();
    assert.equal(next.loss, "damaged");
    assert.deepEqual(next.work, only("note/a", "draft/b", "draft/c"));
    assert.equal(fill(place).condition, "overflowing");
  });
});

test("data in the first format is read", (t) => {
  const place = course(t, "1.2", "strict");
  place.record["cmi.suspend_data"] =
    "GA1.3.eJyrVipOzi9KLVayio5WStRPzkjMyUnNS09V0jExjY3VUSrISaxMTVGyKikqTdVRSi4tKQ7OyC8qUbJKS8wpBorkl6UWpeXkl4PUgIVqAY9yHOE.eJyLjlZKKUpMK9FPVNJRKijKzCvRMNRUio0FAGDOB3U.eJyLjgUAARUAuQ";
  const visit = place.launch();
  assert.deepEqual([visit.condition, visit.grade, [...visit.work]], ["saved", 45, [["draft/a", "print(1)"]]]);
});
