// The SCORM adapter without a browser: one student's place in a course, with computers, tabs and a clock.

import { createCipheriv, createDecipheriv, randomFillSync } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import * as scormAgain from "scorm-again";
import { installApi, moodlePage, resultOf } from "./lms_api.mjs";

const [bundle] = buildSync({
  stdin: {
    contents: ["launch", "notices", "saved_data"].map((name) => `export * from "./${name}.ts";`).join("\n"),
    resolveDir: fileURLToPath(new URL("../../../shell/scorm", import.meta.url)),
  },
  bundle: true,
  globalName: "adapter",
  write: false,
}).outputFiles;

const GLOBALS = `window, document, location, navigator, fetch, performance, Date, BroadcastChannel,
  addEventListener, setTimeout, clearTimeout, setInterval, localStorage, crypto`;
/** Runs the adapter with one tab's globals. */
const load = new Function(`{ ${GLOBALS} }`, `${bundle.text}; return adapter;`);

const { unpack } = load({});
export const MINUTE = 60_000;

const settled = () => new Promise(setImmediate);

/** The real one answers from another thread, which the clock here could not wait for. */
const crypto = {
  getRandomValues: (bytes) => randomFillSync(bytes),
  subtle: {
    importKey: async (_format, bytes) => bytes,
    async encrypt({ iv }, key, plain) {
      const cipher = createCipheriv("aes-128-gcm", key, iv);
      return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },
    async decrypt({ iv }, key, sealed) {
      const cipher = createDecipheriv("aes-128-gcm", key, iv).setAuthTag(sealed.subarray(-16));
      return Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    },
  },
};

class LocalStorage {
  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, value) {
    this[name] = value;
  }

  removeItem(name) {
    delete this[name];
  }
}

class Clock {
  now = 1_000_000;
  #timers = new Set();

  after(delay, act) {
    const timer = { at: this.now + delay, act };
    this.#timers.add(timer);
    return timer;
  }

  cancel(timer) {
    this.#timers.delete(timer);
  }

  async wait(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      await settled();
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.cancel(next);
      this.now = Math.max(this.now, next.at);
      next.act();
    }
    this.now = end;
  }
}

class Computer {
  /** "up"; "offline", which the browser knows of; or "dead", as on Wi-Fi that leads nowhere. */
  link = "up";
  tabs = new Set();
  storage = new LocalStorage();

  connect(link) {
    const before = this.link;
    this.link = link;
    if ((before === "offline") === (link === "offline")) return;
    for (const tab of this.tabs) tab.fire(link === "offline" ? "offline" : "online");
  }
}

class Tab {
  #events = new EventTarget();
  #channel;

  constructor(course, computer, { preview, student, tamper, pageAge = 0 }) {
    const { clock, version, profile, grading } = course;
    const openedAt = clock.now - pageAge;
    const performance = { now: () => clock.now - openedAt };
    const top = {
      performance,
      document: { body: { className: "path-mod cmid-7" } },
      location: { href: "https://course.invalid/mod/scorm/player.php" },
    };
    top.parent = top;
    const store = (changes) => (computer.link === "up" ? course.store(changes) : "lost");
    this.api = installApi(top, scormAgain, {
      version,
      profile,
      record: course.record,
      store,
      preview,
      student,
    });
    tamper?.(this.api);
    this.computer = computer;
    computer.tabs.add(this);

    const tab = this;
    const addEventListener = (name, listener) => this.#events.addEventListener(name, listener);
    const setTimeout = (act, delay) => clock.after(delay, () => this.open && act());
    const setInterval = (act, delay) => setTimeout(() => [act(), setInterval(act, delay)], delay);
    this.adapter = load({
      window: { parent: { parent: top }, top },
      document: { addEventListener },
      location: { href: "index.html", pathname: "/index.html" },
      navigator: {
        get onLine() {
          return computer.link !== "offline";
        },
      },
      fetch: (address, { method }) =>
        method === "HEAD" ? course.answerHead(computer) : course.answer(computer, address),
      performance,
      Date: { now: () => clock.now },
      BroadcastChannel: class {
        constructor(name) {
          this.name = name;
          tab.#channel = this;
        }
        postMessage(data) {
          for (const other of computer.tabs) {
            if (other !== tab && other.#channel?.name === this.name)
              queueMicrotask(() => other.#channel.onmessage({ data }));
          }
        }
      },
      addEventListener,
      setTimeout,
      clearTimeout: (timer) => clock.cancel(timer),
      setInterval,
      localStorage: computer.storage,
      crypto,
    });
    this.visit = this.adapter.launch(version, grading);
  }

  get open() {
    return this.computer.tabs.has(this);
  }

  /** What the bar says, unless all is well. */
  get notice() {
    return this.adapter.noticeOf(this.visit) ?? this.adapter.noticeOfLoss(this.visit);
  }

  /** Gives whether a listener objected. */
  fire(name) {
    return !this.#events.dispatchEvent(new Event(name, { cancelable: true }));
  }

  /** Gives whether the browser asked the student to stay. */
  close() {
    const asked = this.fire("beforeunload");
    this.fire("pagehide");
    this.computer.tabs.delete(this);
    return asked;
  }
}

export class Course {
  clock = new Clock();
  record = {};
  /** The server refuses commits, as when a login has lapsed. */
  failing = false;
  /** The teacher has left Moodle's Preview button on. */
  previews = true;
  /** The pages that the adapter has fetched. */
  fetched = [];
  school = new Computer();
  home = new Computer();
  onStore = () => {};
  #read;

  constructor(version, profile, grading = { graded: ["a"], passMark: 70 }) {
    Object.assign(this, { version, profile, grading });
  }

  get result() {
    return resultOf(this.record);
  }

  /** The work that the next launch would be given. */
  get work() {
    const { data = "" } = this.result;
    if (data !== this.#read?.data) this.#read = { data, work: unpack(data).work };
    return this.#read.work;
  }

  wait(milliseconds = 0) {
    return this.clock.wait(milliseconds);
  }

  async open({ on = this.school, ...options } = {}) {
    await this.wait(1);
    const tab = new Tab(this, on, options);
    await this.wait(1);
    return tab;
  }

  store(changes) {
    if (this.failing) return "refused";
    Object.assign(this.record, changes);
    this.onStore();
    return "stored";
  }

  async answer(computer, address) {
    if (computer.link !== "up") throw new TypeError("Failed to fetch");
    const name = address.split("/").pop();
    this.fetched.push(name);
    return { ok: true, text: async () => moodlePage(name.split("?")[0], this) };
  }

  async answerHead(computer) {
    if (computer.link !== "up") throw new TypeError("Failed to fetch");
    return { type: "basic", status: 200 };
  }
}
