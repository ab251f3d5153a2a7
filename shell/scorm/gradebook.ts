/** The score, the status and a line for each challenge, as the LMS is told them. */

import type { Lms } from "./lms.ts";
import type { Summary } from "./saved_data.ts";

export interface Grading {
  /** The games whose challenges count, in equal parts. None in a package that is only for play. */
  graded: string[];
  passMark: number;
}

const FINISHED = ["completed", "passed"];

export class Gradebook {
  /** The score that the LMS holds, below which none is sent. */
  private best: number | undefined;
  private passed: boolean;
  private resend = false;
  readonly readable: boolean;

  constructor(
    private readonly lms: Lms,
    private readonly grading: Grading,
  ) {
    const raw = lms.get(`${lms.elements.score}.raw`);
    this.readable = raw !== undefined;
    this.best = raw && Number.isFinite(Number(raw)) ? Number(raw) : undefined;
    this.passed = lms.get(lms.elements.success) === "passed";
  }

  /** Without this, Moodle would count leaving the page as completing it. */
  begin(): void {
    const status = this.lms.get(this.lms.elements.completion);
    if (status !== undefined && !FINISHED.includes(status))
      this.lms.set(this.lms.elements.completion, "incomplete");
  }

  /** From 0 to 100, or undefined until a challenge has been checked. */
  grade({ scores }: Summary): number | undefined {
    const counted = scores.filter(([name]) =>
      this.grading.graded.some((game) => name === `${game}/challenge`),
    );
    if (counted.length === 0) return this.best;
    const mean = counted.reduce((sum, [, score]) => sum + score, 0) / this.grading.graded.length;
    // Rounded down, so that 100 means that everything passed.
    return Math.max(Math.floor(mean), this.best ?? 0);
  }

  /** Gives false if the LMS refused the score or the status. */
  write(summary: Summary): boolean {
    const { lms } = this;
    if (this.grading.graded.length === 0)
      return !summary.played || lms.set(lms.elements.completion, "completed");
    this.writeLines(summary);
    this.best = this.grade(summary);
    if (this.best === undefined) return true;

    this.passed ||= this.best >= this.grading.passMark;
    const values = [
      [`${lms.elements.score}.min`, "0"],
      [`${lms.elements.score}.max`, "100"],
      [`${lms.elements.score}.raw`, this.resend ? this.best.toFixed(2) : String(this.best)],
    ];
    if (lms.version === "2004") values.push([`${lms.elements.score}.scaled`, (this.best / 100).toFixed(4)]);
    // "failed" is never written: Moodle would reopen the work for review only.
    if (this.passed && lms.version === "2004") values.push([lms.elements.completion, "completed"]);
    if (this.passed) values.push([lms.elements.success, "passed"]);
    return values.map(([element, value]) => lms.set(element, value)).every(Boolean);
  }

  /** Moodle sends only values that differ from its last attempt, even a failed one, so spell the score anew. */
  commitFailed(): void {
    this.resend = !this.resend;
  }

  /** Interactions are optional in SCORM 1.2, so a refusal is no failure. */
  private writeLines({ scores }: Summary): void {
    const { lms } = this;
    const wrong = lms.version === "1.2" ? "wrong" : "incorrect";
    for (const [index, [name, score]] of scores.entries()) {
      const line = `cmi.interactions.${index}`;
      const id = `urn:glass-arcade:${name.replaceAll("/", ":").replace(/[^\w:-]/g, "_")}`;
      if (!lms.set(`${line}.id`, id.slice(0, 255))) return;
      lms.set(`${line}.type`, "numeric");
      lms.set(`${line}.${lms.elements.response}`, String(score));
      lms.set(`${line}.result`, score >= this.grading.passMark ? "correct" : wrong);
    }
  }
}
