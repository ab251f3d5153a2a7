// The SCORM adapter against scorm-again, without a browser. scorm.test.mjs launches real packages.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, test } from "node:test";
import { secondsOf } from "./support/lms_api.mjs";
import { Course, MINUTE } from "./support/lms_tabs.mjs";

const SOLUTION = "draft/a/challenge";

/** Text that packs to about `size` characters. */
const noise = (seed, size) =>
  createHash("shake256", { outputLength: Math.ceil((size * 3) / 4) })
    .update(seed)
    .digest("base64");

const marks = ({ result }) => [result.score, result.status];
const lines = ({ record }) =>
  Object.entries(record)
    .filter(([name]) => /interactions.*(id|result)$/.test(name))
    .map(([, value]) => value.replace("incorrect", "wrong"));

/** Writes a solution and has it checked. */
async function solve(course, { visit }, text, score) {
  visit.keep(SOLUTION, text);
  visit.noteCheck("a");
  visit.noteScore("a/challenge", score);
  await course.wait();
}

for (const version of ["1.2", "2004"]) {
  const named = (name) => (version === "1.2" ? `LMS${name}` : name);

  for (const profile of ["strict", "moodle"]) {
    describe(`SCORM ${version}, ${profile}`, () => {
      test("leaving at once is neither completing nor failing", async () => {
        const course = new Course(version, profile);
        assert.equal((await course.open()).close(), false);
        assert.deepEqual(marks(course), [undefined, "incomplete"]);
      });

      test("commits during play, resumes, and never lowers a score", async () => {
        const course = new Course(version, profile);
        const tab = await course.open();
        await solve(course, tab, "print('Zoë 李')\n", 60);
        tab.visit.noteScore("a/bug-1", 100);
        await course.wait();
        assert.deepEqual([...marks(course), tab.api.refusals], [60, "incomplete", []]);

        const next = await course.open({ on: course.home });
        assert.equal(next.visit.work.get(SOLUTION), "print('Zoë 李')\n");
        await solve(course, next, "worse", 10);
        next.close();
        assert.deepEqual([...marks(course), next.api.refusals], [60, "incomplete", []]);
        assert.deepEqual(lines(course), [
          "urn:glass-arcade:a:challenge",
          "wrong",
          "urn:glass-arcade:a:bug-1",
          "correct",
        ]);
        assert.match(
          course.record["cmi.core.session_time"] ?? course.record["cmi.session_time"],
          /^(00:|PT0H)/,
        );
      });

      test("passes at the pass mark, over all the games, and keeps the work", async () => {
        const course = new Course(version, profile, { graded: ["a", "b"], passMark: 70 });
        const tab = await course.open();
        tab.visit.noteScore("b/challenge", 39);
        await solve(course, tab, "x", 100);
        assert.deepEqual(marks(course), [69, "incomplete"]);
        tab.visit.noteScore("b/challenge", 40);
        tab.close();
        assert.deepEqual([...marks(course), tab.api.refusals], [70, "passed", []]);
        assert.equal((await course.open()).visit.work.get(SOLUTION), "x");
      });

      test("a student who has passed can go on and improve", async () => {
        const course = new Course(version, profile);
        const first = await course.open();
        await solve(course, first, "good", 90);
        first.close();
        const again = await course.open();
        await solve(course, again, "better", 100);
        assert.deepEqual([again.visit.condition, ...marks(course)], ["saved", 100, "passed"]);
        assert.equal(course.work.get(SOLUTION), "better");
      });

      test("a package for play completes on play, with no score, and goes on saving", async () => {
        const course = new Course(version, profile, { graded: [], passMark: 70 });
        const first = await course.open();
        first.visit.notePlay();
        assert.deepEqual(marks(course), [undefined, "incomplete"]);
        await course.wait(3000);
        assert.deepEqual(marks(course), [undefined, "completed"]);
        first.close();
        (await course.open()).visit.keep("draft/blank-page/game", "second lesson");
        await course.wait(3000);
        assert.equal(course.work.get("draft/blank-page/game"), "second lesson");
      });

      test("a preview saves nothing, says so, and leaves the attempt open", async () => {
        const course = new Course(version, profile);
        const preview = await course.open({ preview: true });
        await solve(course, preview, "x", 100);
        assert.match(preview.notice.text, /preview, so nothing is saved/);
        preview.close();
        assert.deepEqual(marks(course), [undefined, version === "1.2" ? "browsed" : undefined]);

        await solve(course, await course.open(), "y", 50);
        (await course.open({ preview: true })).close();
        assert.deepEqual([...marks(course), course.work.get(SOLUTION)], [50, "incomplete", "y"]);
      });

      for (const fault of ["refusing", "offline", "dead"]) {
        test(`${fault}: it is owned up to, exit is refused, and the pass arrives later`, async () => {
          const course = new Course(version, profile);
          const tab = await course.open();
          if (fault === "refusing") course.failing = true;
          else course.school.connect(fault);
          await solve(course, tab, "x", 80);
          await tab.visit.saveAndExit();
          await course.wait(15_000);
          assert.equal(tab.visit.condition, fault === "offline" ? "offline" : "failing");
          assert.ok(tab.fire("beforeunload"));

          course.failing = false;
          course.school.connect("up");
          await course.wait(fault === "offline" ? 0 : 15_000);
          assert.deepEqual([tab.visit.condition, ...marks(course)], ["saved", 80, "passed"]);
          assert.deepEqual(lines(course), ["urn:glass-arcade:a:challenge", "correct"]);
          assert.deepEqual([course.work.get(SOLUTION), tab.api.refusals], ["x", []]);
        });
      }

      for (const leaving of ["closing", "Save and exit"]) {
        test(`an idle computer writes nothing back on ${leaving}`, async () => {
          const course = new Course(version, profile);
          const idle = await course.open();
          await solve(course, idle, "old", 60);
          await course.wait(10_000);
          await solve(course, await course.open({ on: course.home }), "new", 100);
          idle.fire("visibilitychange");
          await (leaving === "closing" ? idle.close() : idle.visit.saveAndExit());
          assert.deepEqual([...marks(course), course.work.get(SOLUTION)], [100, "passed", "new"]);
        });
      }

      for (const [choice, chosen, other] of [
        ["computer", "new", "stale"],
        ["course", "stale", "new"],
      ]) {
        test(`work that a stale computer wrote over is offered back, and the ${choice}'s is chosen`, async () => {
          const course = Object.assign(new Course(version, profile), { previews: false });
          const stale = await course.open();
          await solve(course, stale, "old", 80);
          const newer = await course.open({ on: course.home });
          await course.wait(6000);
          await solve(course, newer, "new", 100);
          assert.ok(newer.visit.mayBeOverwritten);
          newer.close();
          await solve(course, stale, "stale", 90);
          stale.close();

          const back = await course.open({ on: course.home });
          assert.deepEqual([marks(course), back.notice.locks], [[100, "passed"], true]);
          assert.match(
            back.notice.text,
            /missing changes that you made on this computer to “challenge” in A/,
          );
          back.visit.choose(choice);
          await course.wait();
          assert.deepEqual(
            [course.work.get(SOLUTION), [...course.work.values()].sort()],
            [chosen, [chosen, other].sort()],
          );
          back.close();
          for (const on of [course.home, course.school])
            assert.equal((await course.open({ on })).notice, undefined);
        });
      }

      test("a tab stops as soon as another changes the work, unless it is another student's", async () => {
        const course = new Course(version, profile);
        const old = await course.open();
        const other = await course.open({ student: "other" });
        await solve(course, await course.open(), "new", 100);
        assert.deepEqual([old.notice.locks, other.visit.condition], [true, "saved"]);
        await solve(course, old, "old", 90);
        old.close();
        assert.deepEqual([course.result.score, course.work.get(SOLUTION)], [100, "new"]);
      });

      test("after an absence nothing is written until the student has answered", async () => {
        const course = Object.assign(new Course(version, profile), { previews: false });
        const tab = await course.open();
        await course.wait(MINUTE);
        tab.visit.notePlay();
        for (let minute = 0; minute < 10; minute++) {
          await course.wait(MINUTE);
          tab.fire("keydown");
        }
        assert.equal(tab.visit.condition, "saved");
        // Asleep, so no timer runs.
        course.clock.now += 60 * MINUTE;
        tab.fire("keydown");
        assert.match(tab.notice.text, /on another computer/);
        await solve(course, tab, "x", 50);
        assert.equal(course.result.score, undefined);
        tab.visit.carryOn();
        assert.deepEqual([course.result.score, course.work.get(SOLUTION)], [50, "x"]);
      });
    });
  }

  describe(`SCORM ${version}`, () => {
    test("where a review may be discarded, the student is never told that it is saved", async () => {
      const course = new Course(version, "freezing");
      await solve(course, await course.open(), "x", 80);
      const review = await course.open({ on: course.home });
      await solve(course, review, "y", 100);
      await review.visit.saveAndExit();
      assert.match(review.notice.text, /may not keep changes/);
    });

    test("a frame that is reloaded in an old page asks before it writes", async () => {
      const course = Object.assign(new Course(version, "moodle"), { previews: false });
      const { visit } = await course.open({ pageAge: 10 * MINUTE });
      assert.deepEqual([visit.condition, course.record], ["away", {}]);
    });

    for (const link of ["up", "offline", "dead"]) {
      test(`in Moodle, a computer that was left for seconds spares newer work, with its link ${link}`, async () => {
        const course = new Course(version, "moodle");
        const old = await course.open();
        await solve(course, old, "old", 80);
        await solve(course, await course.open({ on: course.home }), "new", 100);
        await course.wait(6000);
        course.school.connect(link);
        old.fire("keydown");
        await solve(course, old, "old, edited", 90);
        course.school.connect("up");
        await course.wait(MINUTE);
        assert.match(old.notice.text, /newer work.*not saved/);
        old.close();
        assert.deepEqual([course.result.score, course.work.get(SOLUTION)], [100, "new"]);
      });
    }

    test("a stale page never gives its own score as the course's", async () => {
      for (const text of ["old", "old, edited"]) {
        const course = new Course(version, "moodle");
        const old = await course.open();
        await solve(course, old, "old", 90);
        await solve(course, await course.open({ on: course.home }), "new", 100);
        await course.wait(6000);
        await solve(course, old, text, 90);
        assert.deepEqual([old.visit.condition, old.visit.grade, course.result.score], ["behind", 100, 100]);
      }
    });

    test("a score is the course's only once it has arrived", async () => {
      const course = new Course(version, "strict");
      const tab = await course.open();
      await solve(course, tab, "x", 50);
      course.failing = true;
      await solve(course, tab, "y", 90);
      assert.equal(tab.visit.grade, 50);
      course.failing = false;
      await course.wait(MINUTE);
      assert.equal(tab.visit.grade, 90);
    });

    test("where the LMS shows another page's better score, that is kept and told", async () => {
      const course = new Course(version, "strict");
      function tamper(api) {
        const get = api[named("GetValue")];
        api[named("GetValue")] = (name) => (name.endsWith(".raw") && course.record[name]) || get(name);
      }
      const old = await course.open({ tamper });
      await solve(course, await course.open({ on: course.home }), "new", 100);
      await solve(course, old, "old", 90);
      assert.deepEqual([old.visit.grade, course.result.score], [100, 100]);
    });

    test("Moodle is asked in place of the student, only after a pause and only through a preview", async () => {
      const course = new Course(version, "moodle");
      const tab = await course.open();
      for (let key = 0; key < 20; key++) {
        tab.fire("keydown");
        tab.visit.keep(SOLUTION, `edit ${key}`);
        await course.wait(1000);
      }
      await course.wait(60 * MINUTE);
      assert.deepEqual([course.fetched, tab.notice], [[], undefined]);
      await solve(course, tab, "later", 50);
      assert.deepEqual([tab.visit.condition, course.work.get(SOLUTION)], ["saved", "later"]);
      assert.deepEqual(course.fetched, [
        "view.php?id=7&preventskip=1",
        "player.php?cm=7&scoid=4&mode=browse",
      ]);
    });

    test("a Moodle that is busy is asked again, but does not stop the saving for long", async () => {
      for (const [busyFor, condition, kept] of [
        [10_000, "behind", "new"],
        [2 * MINUTE, "saved", "old"],
      ]) {
        const course = new Course(version, "moodle");
        const old = await course.open();
        await solve(course, await course.open({ on: course.home }), "new", 100);
        await course.wait(6000);
        course.answer = async () => ({ ok: false, status: 503 });
        await solve(course, old, "old", 90);
        assert.equal(old.visit.condition, "failing");
        await course.wait(busyFor);
        delete course.answer;
        await course.wait(20_000);
        assert.deepEqual([old.visit.condition, course.work.get(SOLUTION)], [condition, kept]);
      }
    });

    test("with previews off, Moodle's player is never fetched, since that may start an attempt", async () => {
      const course = Object.assign(new Course(version, "moodle"), { previews: false });
      const tab = await course.open();
      for (const text of ["x", "y"]) {
        await course.wait(MINUTE);
        await solve(course, tab, text, 50);
      }
      await course.wait(3000);
      assert.deepEqual([course.work.get(SOLUTION), course.fetched], ["y", ["view.php?id=7&preventskip=1"]]);
    });

    test("a server that never lets the page ask is not taken to be down", async () => {
      const course = new Course(version, "strict");
      course.answerHead = () => Promise.reject(new TypeError("Refused by a content security policy"));
      const tab = await course.open();
      await solve(course, tab, "x", 50);
      assert.equal(tab.visit.condition, "saved");
    });

    test("a lapsed login is noticed although the commit is accepted", async () => {
      const course = new Course(version, "moodle");
      const tab = await course.open();
      course.answerHead = async () => ({ type: "opaqueredirect", status: 0 });
      await solve(course, tab, "x", 50);
      assert.equal(tab.visit.condition, "failing");
    });

    test("a changed solution stays unchecked, from one visit to the next, until it is checked", async () => {
      const course = new Course(version, "strict");
      const first = await course.open();
      first.visit.keep("draft/a/bug-1", "x");
      assert.equal(first.visit.unchecked, undefined);
      first.visit.keep(`${SOLUTION}-python`, "x");
      first.close();
      const { visit } = await course.open();
      assert.equal(visit.unchecked, `${SOLUTION}-python`);
      visit.noteCheck("a");
      assert.equal(visit.unchecked, undefined);
    });

    test("work that could not be read is not written over", async () => {
      const course = new Course(version, "moodle");
      await solve(course, await course.open(), "x", 10);
      const blind = await course.open({
        tamper(api) {
          api[named("GetValue")] = () => "";
          api[named("GetLastError")] = () => "101";
        },
      });
      assert.equal(blind.visit.condition, "unreachable");
      await solve(course, blind, "y", 20);
      blind.close();
      assert.deepEqual([course.work.get(SOLUTION), blind.api.finished], ["x", undefined]);
    });

    test("an LMS that throws stops nothing", async () => {
      for (const name of ["Initialize", "GetValue", "SetValue", "Commit"]) {
        const course = new Course(version, "strict");
        const tab = await course.open({
          tamper(api) {
            api[named(name)] = () => assert.fail("the LMS is broken");
          },
        });
        await solve(course, tab, "x", 10);
        assert.match(tab.visit.condition, /unreachable|failing/);
        assert.equal(tab.visit.work.get(SOLUTION), "x");
      }
    });

    test("spoilt data is noticed, and the LMS's score stands", async () => {
      const course = new Course(version, "strict");
      await solve(course, await course.open(), noise("a", 200), 60);
      const good = course.result.data;
      const flipped = good.slice(0, -60) + (good.at(-60) === "A" ? "B" : "A") + good.slice(-59);
      for (const data of [flipped, "nonsense", good.replace("GA1", "GA9")]) {
        course.record["cmi.suspend_data"] = data;
        course.school.storage = undefined;
        const next = await course.open();
        assert.match(next.notice.text, /lost some of your saved work/);
        assert.deepEqual([next.visit.work.size, course.result.data], [0, data]);
        next.visit.noteScore("a/challenge", 5);
        next.close();
        assert.equal(course.result.score, 60);
      }
    });
  });
}

test("SCORM 2004 is asked to suspend the attempt", async () => {
  const course = new Course("2004", "strict");
  const tab = await course.open();
  await tab.visit.saveAndExit();
  assert.deepEqual(
    [course.record["cmi.exit"], course.record["adl.nav.request"], tab.api.finished],
    ["suspend", "suspendAll", true],
  );
});

describe("the time that Moodle's SCORM 2004 adds up", () => {
  async function visitFor(course, minutes) {
    const tab = await course.open();
    await course.wait(minutes * MINUTE);
    tab.fire("keydown");
    tab.visit.keep(SOLUTION, `after ${minutes}`);
    await course.wait(MINUTE);
    return tab;
  }
  const minutes = ({ record }) => Math.round(secondsOf(record["cmi.total_time"]) / 60);

  test("has a visit that ends a minute after its last save", async () => {
    const course = new Course("2004", "moodle");
    const first = await visitFor(course, 10);
    first.fire("click");
    await first.visit.saveAndExit();
    assert.equal(minutes(course), 11);

    const second = await visitFor(course, 20);
    second.fire("pointerout");
    await course.wait(1000);
    second.close();
    assert.equal(minutes(course), 31);
  });

  test("makes up, once, for visits that could not be finished", async () => {
    const course = new Course("2004", "moodle");
    (await visitFor(course, 40)).close();
    (await visitFor(course, 30)).close();
    assert.equal(minutes(course), 0);
    await (await visitFor(course, 2)).visit.saveAndExit();
    await (await visitFor(course, 3)).visit.saveAndExit();
    assert.equal(minutes(course), 75);
  });
});

describe("more work than 4,096 characters hold", () => {
  const program = (title) => `draft 1\ntitle ${title.length}:${title}\n${noise(title, 1500)}`;
  const work = {
    "note/a": "12",
    [SOLUTION]: program("Your solution"),
    "draft/a/bug-1": program("First bug"),
    "draft/a/bug-2": program("Second bug"),
    "play/a": noise("p", 1500),
  };

  async function fill(course) {
    const tab = await course.open();
    for (const [key, value] of Object.entries(work)) tab.visit.keep(key, value);
    tab.visit.noteScore("a/challenge", 30);
    await course.wait(3000);
    return tab;
  }
  const only = (...keys) => new Map(keys.map((key) => [key, work[key]]));

  test("all of it is kept where the LMS allows", async () => {
    const course = new Course("1.2", "moodle");
    assert.equal((await fill(course)).visit.condition, "saved");
    assert.deepEqual(course.work, new Map(Object.entries(work)));
  });

  test("a strict LMS keeps progress, the solution and the latest practice, and the rest is named", async () => {
    const course = new Course("1.2", "strict");
    assert.match((await fill(course)).notice.text, /no room for your latest “First bug” in A\./);
    const next = await course.open();
    assert.deepEqual(next.visit.work, only("note/a", SOLUTION, "draft/a/bug-2"));
    assert.match(next.notice.text, /^Last time.*“First bug” in A\./);
    assert.equal(next.visit.grade, 30);
  });

  test("a program that outgrows the space keeps its last version that fitted", async () => {
    const course = new Course("1.2", "strict");
    const tab = await course.open();
    await solve(course, tab, "short", 10);
    await solve(course, tab, noise("long", 5000), 20);
    assert.deepEqual([tab.visit.condition, course.work.get(SOLUTION)], ["overflowing", "short"]);
  });

  test("an LMS that cuts data short is found out, and not trusted again", async () => {
    const course = new Course("1.2", "cutting");
    (await fill(course)).close();
    const next = await course.open();
    assert.match(next.notice.text, /lost some of your saved work/);
    assert.deepEqual(next.visit.work, only("note/a", SOLUTION, "draft/a/bug-2"));
    assert.equal((await fill(course)).visit.condition, "overflowing");
  });
});

test("data in the first format is read", async () => {
  const course = new Course("1.2", "strict");
  course.record["cmi.suspend_data"] =
    "GA1.3.eJyrVipOzi9KLVayio5WStRPzkjMyUnNS09V0jExjY3VUSrISaxMTVGyKikqTdVRSi4tKQ7OyC8qUbJKS8wpBorkl6UWpeXkl4PUgIVqAY9yHOE.eJyLjlZKKUpMK9FPVNJRKijKzCvRMNRUio0FAGDOB3U.eJyLjgUAARUAuQ";
  const { visit } = await course.open();
  assert.deepEqual([visit.condition, visit.grade, [...visit.work]], ["saved", 45, [["draft/a", "print(1)"]]]);
});

describe("the spare copy", () => {
  async function closedOffline() {
    const course = new Course("1.2", "strict");
    const tab = await course.open();
    course.school.connect("offline");
    await solve(course, tab, "my own words", 80);
    tab.close();
    course.school.connect("up");
    return course;
  }

  test("brings back a pass that was closed offline", async () => {
    const course = await closedOffline();
    const { visit } = await course.open();
    assert.deepEqual([marks(course), visit.recovered], [[80, "passed"], [[SOLUTION, "my own words"]]]);
  });

  test("is nothing to another student, or to a new attempt", async () => {
    const course = await closedOffline();
    course.record = {};
    const { visit } = await course.open();
    assert.deepEqual([visit.grade, visit.recovered], [undefined, []]);
  });

  test("is deleted after 30 days", async () => {
    const course = await closedOffline();
    course.clock.now += 31 * 24 * 60 * MINUTE;
    await course.open();
    assert.deepEqual(Object.keys(course.school.storage), ["glass-arcade-computer-1"]);
  });

  test("is done without where storage is blocked", async () => {
    const course = new Course("1.2", "strict");
    course.school.storage = undefined;
    await solve(course, await course.open(), "x", 80);
    assert.equal(course.work.get(SOLUTION), "x");
  });

  test("is read in its first format, and passed over where it is damaged", async () => {
    const course = new Course("1.2", "strict");
    course.record["cmi.core.lesson_location"] = `GA1.AAAAAAAA.${"B".repeat(21)}A==`;
    const stored = "900000.CCCCCCCCCCCCCCCC.kDgODk0+IP1UMGDR8RZ+CNseSIC5z3O5";
    course.school.storage.setItem("glass-arcade-spare-1:AAAAAAAA:draft/a", stored);
    course.school.storage.setItem("glass-arcade-spare-1:AAAAAAAA:draft/b", stored.slice(0, -4));
    assert.deepEqual((await course.open()).visit.recovered, [["draft/a", "print(1)"]]);
  });
});
