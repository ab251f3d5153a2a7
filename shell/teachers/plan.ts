/** The teacher's choices, which this browser remembers where it may. */

import { strFromU8, strToU8 } from "fflate";
import { builtInEntries, type Entry } from "./engine.ts";

const STORAGE_KEY = "glass-arcade-teacher";
const VERSION = 1;

export const OPTIONAL_VIEWS = ["inside", "edit", "odds", "challenge"];

export const builtIn = builtInEntries();

const defaults = {
  version: VERSION,
  chosen: [builtIn[0].id],
  views: OPTIONAL_VIEWS,
  assignment: false,
  translations: true,
  title: "",
  passMark: 70,
  seed: "",
  /** Changed games and new ones, mistakes and all. */
  own: [] as Entry[],
};

function remembered(): Partial<typeof defaults> {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    const alike = ([name, value]: [string, unknown]) => saved[name]?.constructor === value?.constructor;
    return saved.version === VERSION && Object.entries(defaults).every(alike) ? saved : {};
  } catch {
    return {};
  }
}

export const plan = { ...defaults, ...remembered() };

const listeners: (() => void)[] = [];

export function onPlanChange(listener: () => void): void {
  listeners.push(listener);
  listener();
}

/** For a change that another tab has made. */
export function onChangeElsewhere(listener: () => void): void {
  addEventListener("storage", ({ key }) => key === STORAGE_KEY && listener());
}

function take(change: Partial<typeof plan>): void {
  Object.assign(plan, change);
  for (const listener of listeners) listener();
}

// Each change saves the whole plan, so a tab that fell behind would undo the other's work.
onChangeElsewhere(() => take(remembered()));

/** Gives false if the browser would not keep the change. */
export function changePlan(change: Partial<typeof plan>): boolean {
  take(change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(plan));
    return true;
  } catch {
    return false;
  }
}

export const findOwn = (id: string) => plan.own.find((entry) => entry.id === id);
export const findBuiltIn = (id: string) => builtIn.find((entry) => entry.id === id);

export function allEntries(): Entry[] {
  return [
    ...builtIn.map((entry) => findOwn(entry.id) ?? entry),
    ...plan.own.filter(({ id }) => !findBuiltIn(id)),
  ];
}

export const chosenEntries = () => allEntries().filter(({ id }) => plan.chosen.includes(id));
export const chosenOwnGames = () => plan.own.filter(({ id }) => plan.chosen.includes(id));

/** Adds or replaces one of the teacher's games, and chooses it. */
export function keepOwn(entry: Entry): boolean {
  const unchanged = JSON.stringify(entry.files) === JSON.stringify(findBuiltIn(entry.id)?.files);
  return changePlan({
    own: [...plan.own.filter(({ id }) => id !== entry.id), ...(unchanged ? [] : [entry])],
    chosen: [...new Set([...plan.chosen, entry.id])],
  });
}

export function packageTitle(): string {
  const entries = chosenEntries();
  return plan.title.trim() || (entries.length === 1 ? entries[0].title : "Glass Arcade");
}

/** As engine/packaging/config.cpp reads it. */
export function packageConfig(): object {
  return {
    version: 1,
    title: packageTitle(),
    games: chosenEntries().map(({ id }) => id),
    views: plan.views.length === OPTIONAL_VIEWS.length ? [] : ["play", ...plan.views],
    seed: plan.seed || undefined,
    passMark: plan.passMark,
    assignment: plan.assignment,
    translations: plan.translations,
    files: chosenOwnGames().flatMap(({ id, files = {} }) =>
      Object.entries(files).map(([name, text]) => ({
        game: id,
        name,
        base64: btoa(strFromU8(strToU8(text), true)),
      })),
    ),
  };
}

/** An id that no game has, made from these words. */
export function freeId(name: string): string {
  const stem = (
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "task"
  ).slice(0, 36);
  const taken = new Set(["teachers", ...allEntries().map(({ id }) => id)]);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}
