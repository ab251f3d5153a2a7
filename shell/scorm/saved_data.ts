/**
 * What is kept in cmi.suspend_data: `GA1.counter.summary.work.more`. Each of the last three is JSON, deflated
 * with a checksum, in base 64. All but `more` lies within the length that every LMS must keep, so one that
 * accepts longer data and cuts it short loses only `more`, and that is noticed.
 */

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import { isProgram, isSolution, nameOfProgram } from "./programs.ts";

const FORMAT = "GA1";
/** A longer list would itself crowd programs out. */
const MOST_NAMES_KEPT = 4;

/** A challenge's name, such as "fruit-machine/challenge", and its best score. */
export type Score = [name: string, score: number];
export type Entry = [key: string, value: string];

export interface Summary {
  /** In the order of the LMS's interactions. */
  scores: Score[];
  played: boolean;
  /** The LMS has been seen to cut long data short. */
  cutsShort: boolean;
  /** The keys of programs that have changed since their game was last checked. */
  unchecked: string[];
  /** Up to what time, by its own clock, each computer's programs are included. The last to change one is first. */
  computers: [name: string, time: number][];
  /** The length of all visits so far, where the LMS cannot be relied on to add them up. */
  seconds?: number;
}

export interface SavedData {
  counter: number;
  summary: Summary;
  work: Map<string, string>;
  /** Part of the data could not be read. */
  damaged: boolean;
  /** The last visit ended with programs that did not fit. */
  overflowed: boolean;
  /** The names of the first few of them, if the data lists any. */
  dropped: string[];
}

export interface Packed {
  text: string;
  /** What `text` holds. A program is in it whole, perhaps in an earlier version, or not at all. */
  kept: Map<string, string>;
  /** The names of the programs whose latest version is left out, the most important first. */
  dropped: string[];
}

const isProgress = (key: string) => key.startsWith("note/");

function encode(value: unknown): string {
  const bytes = zlibSync(strToU8(JSON.stringify(value)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replace(/=+$/, "");
}

function decode(text: string | undefined): unknown {
  try {
    const bytes = strToU8(atob(text ?? ""), true);
    const json = unzlibSync(bytes);
    // fflate does not check the checksum that ends the data, but it writes one.
    const checksum = (data: Uint8Array) => data.subarray(-4).join();
    if (checksum(zlibSync(json, { level: 0 })) !== checksum(bytes)) return undefined;
    return JSON.parse(strFromU8(json));
  } catch {
    return undefined;
  }
}

function isPairs<T>(value: unknown, kind: "string" | "number"): value is [string, T][] {
  return (
    Array.isArray(value) && value.every((pair) => typeof pair?.[0] === "string" && typeof pair[1] === kind)
  );
}

function texts(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}

/** Tells one save from another, by its counter and the checksums that end its parts. */
export function fingerprint(text: string): string {
  return text
    .split(".")
    .map((part) => part.slice(-8))
    .join();
}

export function unpack(text: string): SavedData {
  const [format, counter, ...parts] = text.split(".");
  const [head, first, more] = (format === FORMAT ? parts : []).map(decode);
  const summary = (head ?? {}) as Partial<Summary & Pick<SavedData, "overflowed" | "dropped">>;
  const entries = (part: unknown) => (isPairs<string>(part, "string") ? part : undefined);
  return {
    counter: Number(counter) || 0,
    summary: {
      scores: isPairs<number>(summary.scores, "number") ? summary.scores : [],
      played: summary.played === true,
      cutsShort: summary.cutsShort === true || (entries(first) !== undefined && !entries(more)),
      unchecked: texts(summary.unchecked),
      computers: isPairs<number>(summary.computers, "number") ? summary.computers : [],
      seconds: typeof summary.seconds === "number" ? summary.seconds : undefined,
    },
    work: new Map([...(entries(first) ?? []), ...(entries(more) ?? [])].reverse()),
    damaged: text !== "" && !(head && entries(first) && entries(more)),
    overflowed: summary.overflowed === true,
    dropped: texts(summary.dropped),
  };
}

/** Progress, then the solutions that are marked, then other programs, then the rest; within each, the latest change first. */
function byImportance(work: Map<string, string>): Entry[] {
  const rank = ([key]: Entry) => (isProgress(key) ? 0 : isSolution(key) ? 1 : isProgram(key) ? 2 : 3);
  return [...work].reverse().sort((a, b) => rank(a) - rank(b));
}

/** Takes, in order, each entry that still fits in `room` characters, or else its earlier version if that does. */
function choose(entries: Entry[], room: number, earlier?: Map<string, string>): Entry[] {
  if (encode(entries).length <= room) return entries;
  const chosen: Entry[] = [];
  for (const [key, latest] of entries) {
    const fits = (value?: string) => value !== undefined && encode([...chosen, [key, value]]).length <= room;
    const value = [latest, earlier?.get(key)].find(fits);
    if (value !== undefined) chosen.push([key, value]);
  }
  return chosen;
}

/**
 * Fits as much of `data.work` as it can into `limit` characters. `safeLimit` is what every LMS keeps, and
 * `earlier` is what the last save held.
 */
export function pack(
  data: Pick<SavedData, "counter" | "summary" | "work">,
  limit: number,
  safeLimit: number,
  earlier: Map<string, string>,
): Packed {
  const prefix = `${FORMAT}.${data.counter}`;
  const hasMore = limit > safeLimit;
  const entries = byImportance(data.work);

  // The summary names what is left out, which takes room, so that more may have to be left out.
  for (let headRoom = encode({ ...data.summary, overflowed: false, dropped: [] }).length; ; ) {
    const used = prefix.length + headRoom + "...".length;
    const first = choose(entries, safeLimit - used - encode([]).length, hasMore ? undefined : earlier);
    const rest = hasMore ? entries.filter(([key]) => !first.some(([taken]) => taken === key)) : [];
    const more = choose(rest, limit - used - encode(first).length, earlier);

    const kept = new Map([...first, ...more]);
    const dropped = entries
      .filter(([key, value]) => isProgram(key) && kept.get(key) !== value)
      .map(([key, value]) => nameOfProgram(key, value));
    const overflowed = dropped.length > 0;
    const head = encode({ ...data.summary, overflowed, dropped: dropped.slice(0, MOST_NAMES_KEPT) });
    if (head.length <= headRoom) {
      return { text: [prefix, head, encode(first), encode(more)].join("."), kept, dropped };
    }
    headRoom = head.length;
  }
}
