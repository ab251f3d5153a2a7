/** The two SCORM run-time interfaces, behind one set of names. No call here throws. */

import { MoodlePreview } from "./moodle.ts";

export type ScormVersion = "1.2" | "2004";

type Api = Record<string, (...texts: string[]) => unknown>;

const dialects = {
  "1.2": {
    object: "API",
    prefix: "LMS",
    finish: "Finish",
    elements: {
      mode: "cmi.core.lesson_mode",
      student: "cmi.core.student_id",
      name: "cmi.core.student_name",
      completion: "cmi.core.lesson_status",
      success: "cmi.core.lesson_status",
      score: "cmi.core.score",
      bookmark: "cmi.core.lesson_location",
      exit: "cmi.core.exit",
      time: "cmi.core.session_time",
      response: "student_response",
    },
  },
  "2004": {
    object: "API_1484_11",
    prefix: "",
    finish: "Terminate",
    elements: {
      mode: "cmi.mode",
      student: "cmi.learner_id",
      name: "cmi.learner_name",
      completion: "cmi.completion_status",
      success: "cmi.success_status",
      score: "cmi.score",
      bookmark: "cmi.location",
      exit: "cmi.exit",
      time: "cmi.session_time",
      response: "learner_response",
    },
  },
};

const MAX_ANCESTORS = 500;
const NOT_SET_IN_2004 = "403";

/** Reading a window of another origin throws. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The nearest window, from `start` upwards, that holds the API. */
function climb(start: Window | null | undefined, name: string): Window | undefined {
  let current = start;
  for (let step = 0; current && step < MAX_ANCESTORS; step++) {
    if (attempt(() => Reflect.get(current as Window, name))) return current;
    if (current.parent === current) return undefined;
    current = current.parent;
  }
  return undefined;
}

export class Lms {
  readonly elements;
  /** "normal", "browse" for a preview, or "review". */
  mode = "";
  /** When the LMS's page, and with it the student's work, was fetched. */
  readonly openedAt: number;
  /** Where the LMS has a way to show what it holds now. */
  readonly preview: MoodlePreview | undefined;
  private readonly api: Api;
  private readonly moodle: boolean;

  private constructor(
    readonly version: ScormVersion,
    holder: Window,
  ) {
    this.elements = dialects[version].elements;
    // Not timeOrigin, whose clock may have stood still while the computer slept.
    this.openedAt = Date.now() - holder.performance.now();
    this.api = Reflect.get(holder, dialects[version].object);
    this.moodle = Reflect.get(holder, "M")?.scorm_api !== undefined;
    this.preview = this.moodle ? new MoodlePreview(holder) : undefined;
  }

  /** Finds the LMS above this window, or above the one that opened it, and starts the visit. */
  static connect(version: ScormVersion): Lms | undefined {
    const name = dialects[version].object;
    const holder =
      climb(window, name) ??
      climb(
        attempt(() => window.top?.opener),
        name,
      );
    const lms = holder && new Lms(version, holder);
    if (lms?.call("Initialize", "") !== "true") return undefined;
    lms.mode = lms.get(lms.elements.mode) ?? "";
    return lms;
  }

  /** It tells apart two students who have tabs open in one browser, and is never stored. */
  get student(): string {
    return this.get(this.elements.student) ?? "";
  }

  /** An LMS may discard what is written in a review. Moodle, where every visit after a pass is one, keeps it. */
  get mayIgnoreChanges(): boolean {
    return this.mode === "review" && !this.moodle;
  }

  /** Each commit sends only what differs from the last one, even if that failed. */
  get forgetsFailures(): boolean {
    return this.moodle && this.version === "1.2";
  }

  /** Each commit, and the finish, sends all that has changed since the launch. */
  get resendsEverything(): boolean {
    return this.moodle && this.version === "2004";
  }

  /** SCORM 2004 gives the work back only to an attempt that was suspended, even after a review. */
  askToSuspend(): void {
    this.set(this.elements.exit, "suspend");
    if (this.version === "2004") this.set("adl.nav.request", "suspendAll");
  }

  /** Gives undefined if the read failed, which is not the same as an empty value. */
  get(element: string): string | undefined {
    const value = this.call("GetValue", element);
    if (value !== "") return value;
    const error = this.call("GetLastError");
    return error === "0" || (this.version === "2004" && error === NOT_SET_IN_2004) ? "" : undefined;
  }

  set(element: string, value: string): boolean {
    return this.call("SetValue", element, value) === "true";
  }

  commit(): boolean {
    return this.call("Commit", "") === "true";
  }

  finish(): boolean {
    return this.call(dialects[this.version].finish, "") === "true";
  }

  /** The length of the earlier visits, as SCORM 2004 has added it up. */
  get totalSeconds(): number {
    const parts = this.get("cmi.total_time")?.match(/^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/);
    const [days = 0, hours = 0, minutes = 0, seconds = 0] = (parts ?? [])
      .slice(1)
      .map((part) => Number(part ?? 0));
    return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
  }

  setSessionTime(seconds: number): void {
    this.set(this.elements.time, this.duration(Math.floor(seconds)));
  }

  private duration(total: number): string {
    const parts = [Math.min(Math.floor(total / 3600), 9999), Math.floor(total / 60) % 60, total % 60];
    if (this.version === "2004") return `PT${parts[0]}H${parts[1]}M${parts[2]}S`;
    return parts.map((part) => String(part).padStart(2, "0")).join(":");
  }

  private call(name: string, ...texts: string[]): string | undefined {
    // Some LMSs answer with a boolean, a number or null in place of a string.
    return attempt(() => String(this.api[dialects[this.version].prefix + name](...texts) ?? ""));
  }
}
