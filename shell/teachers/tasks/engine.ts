/** What the task form asks of the engine. web/teachers/task_desk.cpp answers. */

import { ask, type Files } from "../engine.ts";

export type Need = "must" | "ifTold" | "ask" | "never";

/** One item of task.json's `rules`. */
export interface Setting {
  about: string;
  text: string;
  weight: number;
  need: Need;
  wordings?: string[];
}

export interface Rule extends Setting {
  kind: "saying" | "value" | "rule";
}

export interface Study {
  sampleGame: string[];
  questions: string[];
  rules: Rule[];
  /** What in the model is not checked, or empty. */
  gap: string;
  /** Why the task cannot be marked, or empty. */
  problem: string;
}

export interface Slip {
  line: number;
  edit: string;
  verdict: string;
  sentence: string;
}

const texts = (files: Files) => Object.entries(files).flat();

/** The folders of the ready-made tasks, from the simplest up. */
export function shelf(): Files[] {
  const folders: Record<string, Files> = {};
  for (const [path, text] of ask("teachers.shelf").rows) {
    const [folder, name] = path.split("/");
    folders[folder] = { ...folders[folder], [name]: text };
  }
  const order = (files: Files): number => JSON.parse(files["game.json"]).order;
  return Object.values(folders).sort((one, other) => order(one) - order(other));
}

/** The name says which language the model is in. */
export function modelFileName(model: string): { name: string; problem: string } {
  const { rows, problem } = ask("teachers.task.name", model);
  return { name: rows[0][0], problem };
}

export function studyTask(files: Files): Study {
  const { rows, problem } = ask("teachers.task.study", ...texts(files));
  const all = (wanted: string) => rows.filter(([kind]) => kind === wanted).map(([, text]) => text);
  const rules = rows
    .filter((row) => row.length > 2)
    .map(
      ([kind, about, text, weight, need]) => ({ kind, about, text, weight: Number(weight), need }) as Rule,
    );
  return {
    sampleGame: all("line"),
    questions: all("question"),
    rules,
    gap: all("warning").join(" "),
    problem,
  };
}

/** Why a game will give the gradebook no score, or empty. */
export const packagingWarning = (files: Files) => ask("teachers.task.warning", ...texts(files)).problem;

const SLICE_MS = 30;

/** Marks each small slip in the model, a slice at a time, and reports after each slice. */
export async function trySlips(
  files: Files,
  signal: AbortSignal,
  report: (slips: Slip[], count: number) => void,
): Promise<void> {
  ask("teachers.slips.start", ...texts(files));
  const slips: Slip[] = [];
  for (let count = Number.POSITIVE_INFINITY; slips.length < count && !signal.aborted; ) {
    for (const end = performance.now() + SLICE_MS; slips.length < count && performance.now() < end; ) {
      const { rows, problem: total } = ask("teachers.slips.advance");
      count = Number(total);
      slips.push(
        ...rows.map(([line, edit, verdict, sentence]) => ({ line: Number(line), edit, verdict, sentence })),
      );
    }
    report(slips, count);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
