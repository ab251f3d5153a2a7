/**
 * One launch from an LMS. The student's work is held here and in the LMS, with only a sealed copy on the computer.
 *
 * SCORM hands the work over once, at launch, and each save replaces all of it. So a visit writes only what the
 * student has changed in it, and stops when there may be newer work that it has not seen.
 */

import { Connection } from "./connection.ts";
import { Gradebook, type Grading } from "./gradebook.ts";
import { Lms, type ScormVersion } from "./lms.ts";
import { Lookout } from "./lookout.ts";
import { OtherTabs } from "./other_tabs.ts";
import { isGameItself, isProgram, isSolution, partsOf } from "./programs.ts";
import { Recovery } from "./recovery.ts";
import { type Entry, type Packed, pack, type SavedData, type Summary, unpack } from "./saved_data.ts";
import { SpareCopy } from "./spare_copy.ts";
import { TimeSpent } from "./time_spent.ts";

/** Why nothing is being written. */
type Halt =
  | "preview"
  | "unreachable" // There is no LMS, or what it holds could not be read.
  | "away" // The student has been gone long enough to have worked on another computer.
  | "behind" // They have worked somewhere else.
  | "closed";

export type Condition =
  | Halt
  | "saved"
  | "saving"
  | "review" // The LMS is given everything, but need not keep it.
  | "offline"
  | "failing"
  | "overflowing";

const SAVE_DELAY_MS = 3000;
const RETRY_DELAY_MS = 15_000;
const DATA = "cmi.suspend_data";
const LONG_LIMIT = 64000;
// 4,000 is for an LMS of SCORM 2004's second edition.
const SAFE_LIMITS = { "1.2": 4096, "2004": 4000 };

export class Visit {
  onChange = () => {};
  /** What the last visit left, as it was read. */
  readonly found: Pick<SavedData, "damaged" | "overflowed" | "dropped">;
  /** Programs that were written on this computer, and that the LMS lacks. The student must choose(). */
  recovered: Entry[] = [];
  /** Work has changed, and not through keep(). */
  onRestore = (_key: string, _value: string) => {};

  private readonly lms: Lms | undefined;
  private readonly gradebook: Gradebook | undefined;
  private readonly otherTabs: OtherTabs | undefined;
  private readonly lookout: Lookout | undefined;
  private readonly recovery: Recovery | undefined;
  private readonly recovering: Promise<void> | undefined;
  private readonly time: TimeSpent | undefined;
  private readonly connection = new Connection();
  private readonly data: SavedData;
  private halt: Halt | undefined;
  /** There is newer work elsewhere. Its scores are known only if the LMS has shown them. */
  private newer: { summary?: Summary } | undefined;
  private timer: number | undefined;

  /** How many changes the student has made, and how many of them are known to have arrived. */
  private changes = 0;
  private arrived = 0;
  /** The number of the latest change to a program or a score. */
  private lastValuable = 0;
  /** What the LMS is known to hold. */
  private stored: Pick<Packed, "kept" | "dropped">;
  /** There is something to send: a change, or what a failed commit held. */
  private due = true;
  private sentAt = 0;
  private failures = 0;
  private failing = false;
  private confirming = Promise.resolve();

  constructor(
    version: ScormVersion,
    private readonly grading: Grading,
  ) {
    const lms = Lms.connect(version);
    const text = lms?.get(DATA);
    this.lms = lms;
    this.found = this.data = unpack(text ?? "");
    this.stored = { kept: new Map(this.data.work), dropped: [] };
    this.gradebook = lms && new Gradebook(lms, grading);
    lms?.askToSuspend();
    this.gradebook?.begin();

    if (lms?.mode === "browse") {
      this.halt = "preview";
      lms.commit();
    } else if (!lms || text === undefined || !this.gradebook?.readable) {
      // Writing after a failed read would replace the student's work with nothing.
      this.halt = "unreachable";
    } else {
      this.otherTabs = new OtherTabs(lms.student, lms.openedAt, () => this.fallBehind());
      this.lookout = new Lookout(lms, this.connection, (held) => this.fallBehind(unpack(held).summary));
      this.lookout.noteOwnSave(text);
      this.time = new TimeSpent(lms, this.data.summary);
      const spare = SpareCopy.open(lms);
      this.recovery = spare && new Recovery(spare, this.data);
      this.recovering = this.recovery && this.recover(this.recovery);
      // This sends the score again, in case the last visit's commit was lost.
      this.save();
    }
  }

  get condition(): Condition {
    if (this.halt) return this.halt;
    if (this.lms?.mayIgnoreChanges) return "review";
    if (!this.connection.online) return "offline";
    if (this.failing) return "failing";
    if (this.dropped.length > 0) return "overflowing";
    return this.unsaved ? "saving" : "saved";
  }

  get work(): Map<string, string> {
    return this.data.work;
  }

  /** As the LMS writes it, for Hand in. It is never stored. */
  get studentName(): string {
    return this.lms?.get(this.lms.elements.name) ?? "";
  }

  /** What the course holds, as far as that is known. A score that has not arrived is not counted. */
  get grade(): number | undefined {
    if (!this.newer) return this.gradebook?.heldScore;
    return this.newer.summary && this.gradebook?.grade(this.newer.summary);
  }

  /** Something that the student did here has not arrived. */
  get unsaved(): boolean {
    return this.changes > this.arrived;
  }

  /** That includes a program or a score. */
  get atRisk(): boolean {
    return this.lastValuable > this.arrived;
  }

  /** The names of the programs whose latest version does not fit. */
  get dropped(): string[] {
    return this.stored.dropped;
  }

  /** The key of a program that might raise the score, if it were checked. */
  get unchecked(): string | undefined {
    return this.data.summary.unchecked.find((key) => this.work.has(key) && this.mayRaiseScore(key));
  }

  /** A page that is still open on another computer would not know of what is done here. */
  get mayBeOverwritten(): boolean {
    return this.recovery?.mayBeOpenElsewhere === true && !this.lookout?.canAskLms;
  }

  /** Resolves when it is known whether this computer, or the LMS if it is being asked, holds newer work. */
  get asking(): Promise<unknown> {
    return Promise.all([this.recovering, this.lookout?.pending]);
  }

  /** An empty value deletes the key. */
  keep(key: string, value: string): void {
    if ((this.work.get(key) ?? "") === value) return;
    // The map's order records which changed last.
    this.work.delete(key);
    if (value !== "") this.work.set(key, value);
    this.recovery?.noteWork(key, value);
    const { summary } = this.data;
    if (this.mayRaiseScore(key) && !summary.unchecked.includes(key)) summary.unchecked.push(key);
    if (isProgram(key)) this.lastValuable = this.changes + 1;
    this.changed();
  }

  notePlay(): void {
    if (this.data.summary.played) return;
    this.data.summary.played = true;
    this.changed();
  }

  noteCheck(game: string): void {
    // Even a check that changes nothing draws the eye to the score, which may have risen elsewhere.
    if (!this.halt) this.lookout?.askLms();
    const { summary } = this.data;
    const others = summary.unchecked.filter((key) => partsOf(key).game !== game);
    if (others.length === summary.unchecked.length) return;
    summary.unchecked = others;
    this.changed();
  }

  noteScore(name: string, score: number): void {
    const { scores } = this.data.summary;
    const whole = Math.min(100, Math.max(0, Math.floor(score) || 0));
    const known = scores.find(([other]) => other === name);
    if (known && known[1] >= whole) return;
    if (known) known[1] = whole;
    else scores.push([name, whole]);
    this.recovery?.noteScore([name, whole]);
    this.lastValuable = this.changes + 1;
    this.changed(0);
  }

  /** Goes on with the recovered programs or with the LMS's, and keeps the others aside. */
  choose(version: "computer" | "course"): void {
    for (const [key, recovered] of this.recovered.splice(0)) {
      const other = version === "course" ? recovered : this.work.get(key);
      if (other) this.restore(`aside/${key}/${Date.now()}`, other);
      if (version === "computer") this.restore(key, recovered);
    }
    this.recovery?.include();
    this.changed(0);
  }

  /** Call it now and then. */
  noticeAbsence(): void {
    if (!this.halt && this.lookout?.mustAskStudent) this.stop("away");
  }

  notePresence(): void {
    this.noticeAbsence();
    this.lookout?.notePresence();
    this.time?.noteActivity();
  }

  /** The student may be about to leave, and there will then be no time to learn whether it is safe to finish. */
  async prepareToLeave(): Promise<void> {
    if (!this.halt && this.lms?.resendsEverything) await this.lookout?.askLms();
  }

  /** The student says that they did no work elsewhere while they were away. */
  carryOn(): void {
    if (this.halt !== "away") return;
    this.halt = undefined;
    this.lookout?.reassure();
    this.save();
  }

  fallBehind(summary?: Summary): void {
    if (this.halt && this.halt !== "away") return;
    this.newer = { summary };
    this.stop("behind");
  }

  /** Commits at once, if there is anything to commit. Resolves when it is known whether that arrived. */
  save(): Promise<void> {
    this.noticeAbsence();
    clearTimeout(this.timer);
    this.timer = undefined;
    const { lms, gradebook, lookout } = this;
    if (lms && gradebook && lookout && this.due && !this.halt) {
      if (lookout.mustAskLms)
        return lookout.askLms().then(() => (lookout.mustAskLms ? this.fail() : this.save()));
      this.send(lms, gradebook);
    }
    this.onChange();
    return this.confirming;
  }

  /** Ends the visit, unless something has not arrived: the connection cannot be opened again to retry. */
  async saveAndExit(): Promise<void> {
    await this.prepareToLeave();
    do await this.save();
    while (this.unsaved && !this.failing && !this.halt);
    if (this.condition === "saved" || this.condition === "overflowing") this.leave();
  }

  /** Saves what it can, and ends the visit whatever comes of that. */
  leave(): void {
    if (this.halt === "closed") return;
    this.save();
    // Moodle completes an attempt that is finished without a status.
    if (!this.mayHoldOldWork() && this.gradebook?.begun) {
      this.time?.report();
      this.lms?.finish();
    }
    this.stop("closed");
  }

  private async recover(recovery: Recovery): Promise<void> {
    const { work, scores } = await recovery.findMissing();
    for (const [name, score] of scores) this.noteScore(name, score);
    for (const [key, value] of work) {
      if (isProgram(key)) this.recovered.push([key, value]);
      else this.restore(key, value);
    }
    this.onChange();
  }

  private restore(key: string, value: string): void {
    this.keep(key, value);
    this.onRestore(key, value);
  }

  /** Finishing is a commit too, of whatever the LMS's page still holds. */
  private mayHoldOldWork(): boolean {
    const resends = this.lms?.resendsEverything === true;
    if (this.halt || this.lookout?.mustAskLms) return this.halt === "behind" || this.failing || resends;
    return resends && !this.lookout?.canAskLms && Date.now() - this.sentAt > SAVE_DELAY_MS;
  }

  private mayRaiseScore(key: string): boolean {
    const { game } = partsOf(key);
    if (!this.grading.graded.includes(game)) return false;
    const best = this.data.summary.scores.find(([name]) => name === `${game}/challenge`)?.[1];
    return isSolution(key) ? best !== 100 : isGameItself(key) && best === undefined;
  }

  private changed(delay = SAVE_DELAY_MS): void {
    this.changes++;
    this.due = true;
    this.time?.noteActivity();
    this.noticeAbsence();
    if (!this.halt) {
      // Now, so that the answer is here if the page is left before the routine save.
      this.lookout?.askLms();
      this.otherTabs?.tellOfChange();
      if (this.timer === undefined || delay === 0) this.saveIn(delay);
    }
    this.onChange();
  }

  private saveIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  private send(lms: Lms, gradebook: Gradebook): void {
    const { changes, failures } = this;
    this.due = false;
    this.sentAt = Date.now();
    if (this.unsaved) this.otherTabs?.tellOfChange();
    const packed = this.unsaved ? this.writeData(lms) : this.stored;
    if (this.failing && this.connection.online) gradebook.prepareToResend(this.data.summary);
    const marksArrived = gradebook.write(this.data.summary);
    this.time?.report();
    const committed = lms.commit();
    if (!packed || !marksArrived || !committed || !this.connection.online) {
      this.fail();
      return;
    }

    this.confirming = Promise.all([this.connection.works(), this.confirming]).then(([works]) => {
      if (!works) this.fail();
      // Nor does this commit make up for one that has only since been found to have failed.
      if (failures !== this.failures) return;
      this.failing = false;
      this.arrived = changes;
      this.stored = packed;
      marksArrived();
      this.onChange();
    });
  }

  /** Tries the long limit first, which many an LMS allows even in SCORM 1.2. */
  private writeData(lms: Lms): Packed | undefined {
    const safeLimit = SAFE_LIMITS[lms.version];
    this.data.counter++;
    for (const limit of this.data.summary.cutsShort ? [safeLimit] : [LONG_LIMIT, safeLimit]) {
      const packed = pack(this.data, limit, safeLimit, this.stored.kept);
      this.lookout?.noteOwnSave(packed.text);
      if (lms.set(DATA, packed.text) && lms.get(DATA) === packed.text) return packed;
    }
    return undefined;
  }

  private fail(): void {
    this.failures++;
    this.failing = this.due = true;
    this.saveIn(RETRY_DELAY_MS);
    this.onChange();
  }

  private stop(halt: Halt): void {
    this.halt = halt;
    this.onChange();
  }
}
