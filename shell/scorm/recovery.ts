/**
 * Finds what was done on this computer and is missing from the LMS. Each save says up to what time it includes each
 * computer's work, so one that was made from older work gives itself away.
 */

import { isProgram } from "./programs.ts";
import type { Entry, SavedData, Score, Summary } from "./saved_data.ts";
import type { SpareCopy } from "./spare_copy.ts";

const SCORE = "score/";
/** Each takes room from the programs. One that is forgotten may offer a version that is not needed. */
const MOST_COMPUTERS = 6;
/** Twice as long as a page waits before it asks, since two computers' clocks differ. */
const LATELY_MS = 10 * 60_000;

export interface Missing {
  work: Entry[];
  /** The best that were reached here, whether or not the LMS has better. */
  scores: Score[];
}

export class Recovery {
  /** It changes the summary of `data`. */
  constructor(
    private readonly spare: SpareCopy,
    private readonly data: SavedData,
  ) {}

  /** A program was changed on another computer so lately that its page would still save without asking. */
  get mayBeOpenElsewhere(): boolean {
    return this.computers.some(
      ([name, time]) => name !== this.spare.computer && Date.now() - time < LATELY_MS,
    );
  }

  async findMissing(): Promise<Missing> {
    const included = this.computers.find(([name]) => name === this.spare.computer)?.[1] ?? 0;
    const missing: Missing = { work: [], scores: [] };
    for (const { key, value, time } of await this.spare.read()) {
      if (key.startsWith(SCORE)) missing.scores.push([key.slice(SCORE.length), Number(value)]);
      else if (time > included && this.data.work.get(key) !== value) missing.work.push([key, value]);
    }
    return missing;
  }

  noteWork(key: string, value: string): void {
    if (!isProgram(key) && !key.startsWith("aside/")) return;
    const time = this.spare.nextTime();
    this.spare.keep({ key, value, time });
    if (isProgram(key)) this.include(time);
  }

  noteScore([name, score]: Score): void {
    this.spare.keep({ key: SCORE + name, value: String(score), time: this.spare.nextTime() });
  }

  /** The work now has all that the student wants of this computer's. */
  include(time = this.spare.nextTime()): void {
    const { computer } = this.spare;
    const others = this.computers.filter(([name]) => name !== computer).slice(0, MOST_COMPUTERS - 1);
    this.data.summary.computers = [[computer, time], ...others];
  }

  private get computers(): Summary["computers"] {
    return this.data.summary.computers;
  }
}
