/** The score, the status and a line for each challenge, as the LMS is told them. */

import type { Lms } from "./lms.ts";
import type { Summary } from "./saved_data.ts";

export interface Grading {
  /** The games whose challenges count, in equal parts. None in a package that is only for play. */
  graded: string[];
  passMark: number;
}

const FINISHED = ["completed", "passed"];

/** An element, its value, and a different value that does no harm for a moment. */
type Mark = [element: string, value: string, standIn: string];

/** Moodle compares scores as numbers, so another spelling of the same one would not do as a stand-in. */
function numeric(element: string, value: number): Mark {
  return [element, String(value), Math.abs(value - 0.01).toFixed(2)];
}

export class Gradebook {
  readonly readable: boolean;
  /** The attempt has a status. */
  begun = false;
  /** The score that the LMS is known to hold. */
  heldScore: number | undefined;
  /** What the LMS is known to hold, by element. */
  private readonly held = new Map<string, string | undefined>();
  /** The best score that the LMS has shown, below which none is sent. */
  private floor: number | undefined;
  private readonly passedBefore: boolean;

  constructor(
    private readonly lms: Lms,
    private readonly grading: Grading,
  ) {
    const raw = lms.get(`${lms.elements.score}.raw`);
    this.readable = raw !== undefined;
    this.heldScore = this.raiseFloor();
    this.passedBefore = lms.get(lms.elements.success) === "passed";
    this.held.set(`${lms.elements.score}.raw`, raw);
    this.held.set(lms.elements.completion, lms.get(lms.elements.completion));
  }

  /** Without a status, Moodle would count leaving the page as completing it, even from a preview. */
  begin(): void {
    const { lms } = this;
    const status = lms.get(lms.elements.completion);
    if (status === undefined) return;
    if (lms.mode !== "browse") {
      this.begun = FINISHED.includes(status) || lms.set(lms.elements.completion, "incomplete");
    } else {
      const unset = lms.version === "1.2" && ["", "not attempted"].includes(status);
      this.begun = !unset || lms.set(lms.elements.completion, "browsed");
    }
  }

  /** From 0 to 100, or undefined until a challenge has been checked. */
  grade({ scores }: Summary): number | undefined {
    const counted = scores.filter(([name]) =>
      this.grading.graded.some((game) => name === `${game}/challenge`),
    );
    if (counted.length === 0) return this.floor;
    const mean = counted.reduce((sum, [, score]) => sum + score, 0) / this.grading.graded.length;
    // Rounded down, so that 100 means that everything passed.
    return Math.max(Math.floor(mean), this.floor ?? 0);
  }

  /** Gives what to call when the commit has arrived, or undefined if the LMS refused the score or the status. */
  write(summary: Summary): (() => void) | undefined {
    const { lms } = this;
    this.raiseFloor();
    const lines = this.lines(summary);
    // Interactions are optional in SCORM 1.2, so a refusal is no failure.
    for (const [element, value] of lines) {
      if (!lms.set(element, value) && element.endsWith(".id")) break;
    }
    const marks = [...this.score(summary), ...this.statuses(summary)];
    if (!marks.map(([element, value]) => lms.set(element, value)).every(Boolean)) return undefined;
    // An LMS may keep a better score than it is given.
    this.raiseFloor();
    const grade = this.grade(summary);
    return () => {
      this.heldScore = grade;
      for (const [element, value] of [...lines, ...marks]) this.held.set(element, value);
    };
  }

  /** Call it before writing again after a failure. Stand-ins make what has not arrived a change once more. */
  prepareToResend(summary: Summary): void {
    const marks = [...this.lines(summary), ...this.score(summary), ...this.statuses(summary)];
    const lost = marks.filter(([element, value]) => this.held.get(element) !== value);
    if (!this.lms.forgetsFailures || lost.length === 0) return;
    for (const [element, , standIn] of lost) this.lms.set(element, standIn);
    this.lms.commit();
  }

  /** Most LMSs show only what this page was given or has written, but some show another page's score. */
  private raiseFloor(): number | undefined {
    const raw = Math.round(Number.parseFloat(this.lms.get(`${this.lms.elements.score}.raw`) ?? ""));
    if (Number.isFinite(raw)) this.floor = Math.max(raw, this.floor ?? raw);
    return this.floor;
  }

  private score(summary: Summary): Mark[] {
    const { score } = this.lms.elements;
    const grade = this.grade(summary);
    if (grade === undefined || this.grading.graded.length === 0) return [];
    const marks = [numeric(`${score}.min`, 0), numeric(`${score}.max`, 100), numeric(`${score}.raw`, grade)];
    const scaled = (grade / 100).toFixed(4);
    return this.lms.version === "2004" ? [...marks, [`${score}.scaled`, scaled, scaled]] : marks;
  }

  /** "failed" is never written: an LMS would take the attempt to be over. */
  private statuses(summary: Summary): Mark[] {
    const { completion, success } = this.lms.elements;
    const completed: Mark = [completion, "completed", "incomplete"];
    if (this.grading.graded.length === 0) return summary.played ? [completed] : [];
    if (!this.passedBefore && (this.grade(summary) ?? -1) < this.grading.passMark) return [];
    if (this.lms.version === "1.2") return [[success, "passed", "incomplete"]];
    return [completed, [success, "passed", "unknown"]];
  }

  private lines({ scores }: Summary): Mark[] {
    const { version, elements } = this.lms;
    const wrong = version === "1.2" ? "wrong" : "incorrect";
    if (this.grading.graded.length === 0) return [];
    return scores.flatMap(([name, score], index): Mark[] => {
      const line = `cmi.interactions.${index}`;
      const id = `urn:glass-arcade:${name.replaceAll("/", ":").replace(/[^\w:-]/g, "_")}`.slice(0, 255);
      return [
        [`${line}.id`, id, id.toUpperCase()],
        [`${line}.type`, "numeric", "fill-in"],
        numeric(`${line}.${elements.response}`, score),
        [`${line}.result`, score >= this.grading.passMark ? "correct" : wrong, "neutral"],
      ];
    });
  }
}
