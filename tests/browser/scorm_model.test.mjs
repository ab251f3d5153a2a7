// A student edits, checks, reloads, previews and loses the connection at random, in two tabs on each of two
// computers. Their newest work and best score must survive, unless they were told that they might not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Course, MINUTE } from "./support/lms_tabs.mjs";

const SEEDS = Number(process.env.ARCADE_MODEL_SEEDS ?? 12);
const STEPS = 120;
const PROGRAMS = ["draft/a/challenge", "draft/a/bug-1"];
const SCORE = "score";

const numberOf = (text) => Number.parseInt(text ?? -1, 10);

/** Mulberry32. */
function generator(seed) {
  let state = seed;
  return (count) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % count;
  };
}

class Student {
  /** A program's text lists the edits that made it, the last first, so that newer is greater, as a better score is. */
  edits = 0;
  /** Each edit and score: its `item`, `value`, `tab`, and whether they were `told` that it might be lost. */
  deeds = [];
  /** Tabs whose work has since been changed on the other computer, as the student would know. */
  overtaken = new Set();
  /** The most that the course has ever held of each item. */
  held = {};
  /** They have gone between computers too fast for a page to know, so the course may go back for a time. */
  raced = false;
  story = [];

  constructor(course, random, counts) {
    Object.assign(this, { course, random, counts, computer: course.school });
    course.onStore = () => this.checkNothingWentBack();
  }

  holds(item) {
    return numberOf(item === SCORE ? this.course.result.score : this.course.work.get(item));
  }

  checkNothingWentBack() {
    for (const item of [...PROGRAMS, SCORE]) {
      const held = this.held[item] ?? -1;
      assert.ok(this.raced || this.holds(item) >= held, `${item} was replaced by an older one`);
      if (this.holds(item) > this.held[item]) this.noteWorkHere();
      this.held[item] = Math.max(held, this.holds(item));
    }
    const { status } = this.course.result;
    const score = this.held[SCORE];
    if (status === "passed") assert.ok(score >= this.course.grading.passMark, "passed below the pass mark");
    assert.ok(status !== "failed" && (status !== "completed" || score >= this.course.grading.passMark));
  }

  noteWorkHere() {
    const { school, home } = this.course;
    for (const tab of (this.computer === school ? home : school).tabs) this.overtaken.add(tab);
  }

  /** Reads the bar of each tab in front of them. */
  look() {
    for (const tab of this.computer.tabs) {
      const { condition } = tab.visit;
      this.counts[condition] = (this.counts[condition] ?? 0) + 1;
      const own = this.deeds.filter((deed) => deed.tab === tab);
      if (condition === "saved" || condition === "closed") {
        for (const { item, value } of own)
          assert.ok(this.held[item] >= value, `${item} is not saved as it says`);
      } else if (tab.notice?.troubled || /not saved/.test(tab.notice?.text)) {
        for (const deed of own) deed.told = true;
      }
    }
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  /** Turns to a tab and answers its question truthfully. Gives it if it can be worked in. */
  async turnToTab() {
    const tab = this.pick([...this.computer.tabs]) ?? (await this.open());
    if (!tab) return undefined;
    tab.fire("pointerdown");
    this.look();
    if (tab.visit.condition === "away" && this.overtaken.has(tab)) tab.visit.fallBehind();
    else tab.visit.carryOn();
    this.chooseVersion(tab);
    if (!tab.notice?.locks) return tab;
    this.close(tab);
    return undefined;
  }

  chooseVersion({ notice, visit }) {
    if (!notice?.offers.includes("useComputer")) return;
    const newer = visit.recovered.some(([key, text]) => numberOf(text) > numberOf(visit.work.get(key)));
    const older = visit.recovered.some(([key, text]) => numberOf(text) < numberOf(visit.work.get(key)));
    // One answer serves for all the programs, and the student knows which they are giving up.
    this.raced ||= newer && older;
    visit.choose(newer ? "computer" : "course");
    this.counts.recovered = (this.counts.recovered ?? 0) + 1;
    this.noteWorkHere();
  }

  async open(preview = false) {
    const { tabs, link } = this.computer;
    return tabs.size < 2 && link === "up" ? this.course.open({ on: this.computer, preview }) : undefined;
  }

  close(tab) {
    if (!tab) return;
    this.look();
    if (!tab.close()) return;
    for (const deed of this.deeds) deed.told ||= deed.tab === tab;
  }

  async work(item, value) {
    const tab = await this.turnToTab();
    if (!tab) return;
    if (item === SCORE) tab.visit.noteScore("a/challenge", value);
    else tab.visit.keep(item, `${value} ${tab.visit.work.get(item) ?? ""}`);
    this.deeds.push({ item, value, tab });
    this.noteWorkHere();
  }

  async travel() {
    // They stay until the bar has stopped saying "Saving…".
    await this.course.wait(4000);
    this.look();
    const nextDesk = this.hasNextDesk && this.random(2) === 0;
    // Only an LMS that can be asked for newer work keeps up with a student whose computers are side by side.
    this.raced ||= nextDesk && !(this.course.profile === "moodle" && this.course.previews);
    await this.course.wait(nextDesk ? 2000 : (6 + this.random(20)) * MINUTE);
    this.computer = this.computer === this.course.school ? this.course.home : this.course.school;
  }

  /** By name, with how often each is done. */
  actions = {
    edit: [8, () => this.work(this.pick(PROGRAMS), ++this.edits)],
    check: [4, () => this.work(SCORE, this.random(Math.min(101, 20 + 3 * this.edits)))],
    think: [4, () => this.course.wait(this.pick([500, 4000, 20_000, 7 * MINUTE]))],
    open: [2, () => this.open()],
    preview: [1, () => this.open(true)],
    hide: [1, () => this.pick([...this.computer.tabs])?.fire("visibilitychange")],
    close: [1, () => this.close(this.pick([...this.computer.tabs]))],
    reload: [2, () => [this.close(this.pick([...this.computer.tabs])), this.open()][1]],
    exit: [1, async () => (await this.turnToTab())?.visit.saveAndExit()],
    travel: [2, () => this.travel()],
    link: [3, () => this.computer.connect(this.pick(["up", "up", "up", "offline", "dead"]))],
    server: [2, () => Object.assign(this.course, { failing: this.random(3) === 0 })],
  };

  async step() {
    const names = Object.entries(this.actions).flatMap(([name, [weight]]) => Array(weight).fill(name));
    const name = this.pick(names);
    this.story.push(name);
    await this.actions[name][1]();
    await this.course.wait(100);
    this.look();
  }

  async returnToEachComputer() {
    const computers = [this.course.school, this.course.home];
    for (this.computer of computers) {
      this.computer.connect("up");
      for (const tab of this.computer.tabs) this.close(tab);
    }
    for (this.computer of computers) {
      const tab = await this.turnToTab();
      await this.course.wait(4000);
      this.close(tab);
    }
  }

  async checkTheEnd() {
    const { course } = this;
    course.failing = false;
    this.computer.connect("up");
    await course.wait(20_000);
    this.look();
    for (const { visit } of this.computer.tabs) {
      assert.doesNotMatch(visit.condition, /saving|failing|offline/, "saving did not resume");
    }
    if (this.raced) await this.returnToEachComputer();
    const kept = [...course.work.values()].flatMap((text) => text.split(" "));
    for (const { item, value, told } of this.deeds) {
      const survives = item === SCORE ? this.holds(item) >= value : kept.includes(String(value));
      assert.ok(survives || told, `${item} ${value} was lost without a word`);
    }
    this.counts.survived = (this.counts.survived ?? 0) + this.deeds.filter(({ told }) => !told).length;
  }
}

for (const version of ["1.2", "2004"]) {
  for (const profile of ["strict", "moodle"]) {
    test(`SCORM ${version}, ${profile}: the newest work and the best score survive, or the student is told`, async () => {
      const counts = {};
      for (let seed = 1; seed <= SEEDS; seed++) {
        const random = generator(seed);
        const course = new Course(version, profile, { graded: ["a"], passMark: [0, 40, 70, 100][seed % 4] });
        course.previews = seed % 3 !== 0;
        const student = new Student(course, random, counts);
        student.hasNextDesk = seed % 5 !== 0;
        try {
          // The course has the secret of the spare copies from its first launch.
          await student.open();
          for (let step = 0; step < STEPS; step++) await student.step();
          await student.checkTheEnd();
        } catch (error) {
          throw new Error(`Seed ${seed}, after ${student.story.join(" ")}`, { cause: error });
        }
      }
      const wanted = [
        "saved",
        "saving",
        "preview",
        "offline",
        "failing",
        "away",
        "behind",
        "closed",
        "recovered",
        "survived",
      ];
      assert.deepEqual(
        wanted.filter((name) => !counts[name]),
        [],
        "the walk never came to these",
      );
    });
  }
}
