/** One launch from an LMS. The student's work is held here and in the LMS, and never on the computer. */

import { Gradebook, type Grading } from "./gradebook.ts";
import { Lms, type ScormVersion } from "./lms.ts";
import { pack, type SavedData, unpack } from "./saved_data.ts";

export type Condition =
  | "saved"
  | "changed"
  | "review" // Nothing is written.
  | "unreachable" // There is no LMS, or what it holds could not be read. Nothing is written.
  | "failing"
  | "overflowing"
  | "closed";

/** Why some of the last visit's work is missing: its data was cut short or spoilt, or it did not fit. */
export type Loss = "damaged" | "overflowed";

const SAVE_DELAY_MS = 3000;
const RETRY_DELAY_MS = 15000;
const DATA = "cmi.suspend_data";
const LONG_LIMIT = 64000;
// 4,000 is for an LMS of SCORM 2004's second edition.
const SAFE_LIMITS = { "1.2": 4096, "2004": 4000 };

export class Visit {
  condition: Condition = "unreachable";
  onChange = () => {};

  private readonly lms: Lms | undefined;
  private readonly gradebook: Gradebook | undefined;
  private readonly data: SavedData;
  private readonly credited: boolean;
  private readonly startedAt = performance.now();
  private stored: Map<string, string>;
  private timer: number | undefined;
  private finished = false;

  constructor(version: ScormVersion, grading: Grading) {
    const lms = Lms.connect(version);
    const text = lms?.get(DATA);
    this.lms = lms;
    this.data = unpack(text ?? "");
    this.stored = new Map(this.data.work);
    this.gradebook = lms && new Gradebook(lms, grading);
    this.credited = lms?.get(lms.elements.credit) !== "no-credit";
    if (!lms) return;

    // SCORM 2004 gives the data back only after an exit of "suspend", even from a review.
    lms.set(lms.elements.exit, "suspend");
    if (["review", "browse"].includes(lms.get(lms.elements.mode) ?? "")) this.condition = "review";
    // Writing after a failed read would replace the student's work with nothing.
    else if (text !== undefined && this.gradebook?.readable) this.begin();
  }

  get work(): Map<string, string> {
    return this.data.work;
  }

  get grade(): number | undefined {
    return this.gradebook?.grade(this.data.summary);
  }

  get loss(): Loss | undefined {
    if (this.data.damaged) return "damaged";
    return this.data.overflowed ? "overflowed" : undefined;
  }

  get saving(): boolean {
    return !this.finished && this.condition !== "review" && this.condition !== "unreachable";
  }

  /** An empty value deletes the key. */
  keep(key: string, value: string): void {
    if ((this.work.get(key) ?? "") === value) return;
    // The map's order records which changed last.
    this.work.delete(key);
    if (value !== "") this.work.set(key, value);
    this.saveSoon();
  }

  notePlay(): void {
    if (this.data.summary.played) return;
    this.data.summary.played = true;
    this.saveSoon();
  }

  noteScore(name: string, score: number): void {
    if (!this.credited || !this.saving) return;
    const { scores } = this.data.summary;
    const whole = Math.min(100, Math.max(0, Math.floor(score) || 0));
    const known = scores.find(([other]) => other === name);
    if (known) known[1] = Math.max(known[1], whole);
    else scores.push([name, whole]);
    this.saveSoon(0);
  }

  save(): void {
    if (!this.lms || !this.saving) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    const packed = this.writeData(this.lms);
    const graded = !this.credited || this.gradebook?.write(this.data.summary);
    this.lms.set(this.lms.elements.time, this.lms.duration(performance.now() - this.startedAt));
    const committed = this.lms.commit();

    if (packed && graded && committed) {
      this.stored = packed.kept;
      this.become(packed.overflowed ? "overflowing" : "saved");
    } else {
      if (!committed) this.gradebook?.commitFailed();
      this.become("failing");
      this.timer = setTimeout(() => this.save(), RETRY_DELAY_MS);
    }
  }

  /** Saves, and ends the connection, which cannot be opened again. */
  finish(): void {
    if (this.finished) return;
    this.save();
    // A warning, or the word that this was a review, stays in sight.
    const saved = this.condition === "saved";
    this.finished = true;
    clearTimeout(this.timer);
    this.lms?.finish();
    this.become(saved ? "closed" : this.condition);
  }

  private begin(): void {
    this.condition = "saved";
    if (this.credited) this.gradebook?.begin();
    // This sends the score again, in case the last visit's commit was lost.
    this.save();
  }

  /** Tries the long limit first, which many an LMS allows even in SCORM 1.2. */
  private writeData(lms: Lms) {
    const safeLimit = SAFE_LIMITS[lms.version];
    this.data.counter++;
    for (const limit of this.data.summary.cutsShort ? [safeLimit] : [LONG_LIMIT, safeLimit]) {
      const packed = pack(this.data, limit, safeLimit, this.stored);
      if (lms.set(DATA, packed.text) && lms.get(DATA) === packed.text) return packed;
    }
    return undefined;
  }

  private saveSoon(delay = SAVE_DELAY_MS): void {
    if (!this.saving) return;
    if (this.condition === "saved") this.become("changed");
    if (this.timer !== undefined && delay > 0) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private become(condition: Condition): void {
    this.condition = condition;
    this.onChange();
  }
}
