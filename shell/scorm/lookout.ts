/** Watches for work that the student may have done on another computer, which this page would write over. */

import type { Connection } from "./connection.ts";
import type { Lms } from "./lms.ts";
import { BUSY, type MoodlePreview } from "./moodle.ts";
import { fingerprint } from "./saved_data.ts";

/** After a pause this long the LMS is asked, where it can be. That interrupts nobody. */
const ASK_LMS_AFTER_MS = 5000;
/** Elsewhere the student is. Any sooner would interrupt one who is thinking. */
const ASK_STUDENT_AFTER_MS = 5 * 60_000;

/** After this many in a row, saving matters more than knowing. */
const MOST_BUSY_ANSWERS = 3;

export class Lookout {
  /** The question that the LMS has yet to answer. */
  pending: Promise<void> | undefined;

  private preview: MoodlePreview | undefined;
  /** The saves that this page was given or has made. */
  private readonly known = new Set([fingerprint("")]);
  private busyAnswers = 0;
  private seenAt: number;
  /** Since the work here was last known to be the newest. */
  private longestPause = 0;

  constructor(
    lms: Lms,
    private readonly connection: Connection,
    private readonly overtaken: (held: string) => void,
  ) {
    this.preview = lms.preview;
    // A frame that is reloaded by itself is given the work that the LMS's page fetched, however long ago.
    this.seenAt = lms.openedAt;
  }

  get canAskLms(): boolean {
    return this.preview !== undefined;
  }

  get mustAskLms(): boolean {
    return this.canAskLms && this.pause > ASK_LMS_AFTER_MS;
  }

  get mustAskStudent(): boolean {
    return !this.canAskLms && this.pause > ASK_STUDENT_AFTER_MS;
  }

  notePresence(): void {
    this.longestPause = this.pause;
    this.seenAt = Date.now();
  }

  noteOwnSave(text: string): void {
    this.known.add(fingerprint(text));
  }

  /** There is no newer work elsewhere. */
  reassure(): void {
    this.longestPause = 0;
    this.seenAt = Date.now();
  }

  /** Does nothing unless it must. If it still must afterwards, the LMS is out of reach or has newer work. */
  async askLms(): Promise<void> {
    if (this.mustAskLms) {
      this.pending ??= this.compare().finally(() => {
        this.pending = undefined;
      });
    }
    await this.pending;
  }

  /** It goes by the clock, because timers stand still while a computer sleeps. */
  private get pause(): number {
    return Math.max(this.longestPause, Date.now() - this.seenAt);
  }

  private async compare(): Promise<void> {
    const held = await this.preview?.savedData();
    this.busyAnswers = held === BUSY ? this.busyAnswers + 1 : 0;
    if (held === BUSY && this.busyAnswers <= MOST_BUSY_ANSWERS) return;
    if (held === BUSY || held === undefined) {
      // An LMS that is there and will not say must not stop the saving.
      if (await this.connection.works()) this.preview = undefined;
    } else if (this.known.has(fingerprint(held))) {
      this.reassure();
    } else {
      this.overtaken(held);
    }
  }
}
