/** Finds the figures that a game's brief and checklist still give after its program has changed them. */

import type { Files } from "../engine.ts";

interface Figure {
  text: string;
  /** What a program might write for it: £1 may be 1 or 100. */
  values: number[];
}

const WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const FIGURE = new RegExp(`[£€$]?\\d+(?:\\.\\d+)?(?:p\\b)?|\\b(?:half|${WORDS.slice(4).join("|")})\\b`, "gi");

function figuresIn(text: string): Figure[] {
  return (text.match(FIGURE) ?? []).map((figure) => {
    const lower = figure.toLowerCase();
    const value =
      lower === "half" ? 0.5 : /\d/.test(lower) ? Number(lower.replace(/[£€$p]/g, "")) : WORDS.indexOf(lower);
    const other = /^[£€$]/.test(figure) ? Math.round(value * 100) : /\dp$/.test(figure) ? value / 100 : value;
    return { text: figure, values: [value, other] };
  });
}

function partsOf(files: Files): { numbers: number[]; told: Record<string, Figure[]> } {
  const { solution, brief, checklist = [] } = JSON.parse(files["game.json"]);
  const rules = [...checklist, ...(JSON.parse(files["task.json"] ?? "{}").rules ?? [])];
  // Neither a text nor a comment changes what a program does.
  const comment = solution.endsWith(".py") ? "#.*" : "//.*";
  const code = files[solution].replace(new RegExp(`"[^"\\n]*"|'[^'\\n]*'|${comment}`, "g"), " ");
  return {
    numbers: (code.match(/\b\d+(?:\.\d+)?\b/g) ?? []).map(Number),
    told: {
      brief: figuresIn(files[brief] ?? ""),
      checklist: figuresIn(rules.map(({ text = "" }) => text).join("\n")),
    },
  };
}

const count = (numbers: number[], value: number) => numbers.filter((each) => each === value).length;
const giving = (figures: Figure[], value: number) => figures.filter(({ values }) => values.includes(value));

/** A warning, or empty. `before` is the game as it was when its brief last matched. */
export function staleFigures(files: Files, before: Files): string {
  let now: ReturnType<typeof partsOf>;
  let then: typeof now;
  try {
    [now, then] = [partsOf(files), partsOf(before)];
  } catch {
    // A folder with a mistake in it is told that instead.
    return "";
  }
  const lost = [...new Set(then.numbers)].filter(
    (value) => count(now.numbers, value) < count(then.numbers, value),
  );
  const gained = now.numbers.some((value) => count(now.numbers, value) > count(then.numbers, value));
  const warnings = Object.entries(now.told).flatMap(([place, figures]) => {
    const stale = lost
      .filter((value) => (gained || !now.numbers.includes(value)) && giving(figures, value).length > 0)
      .filter((value) => giving(figures, value).length >= giving(then.told[place], value).length)
      .flatMap((value) => giving(figures, value).map(({ text }) => text));
    return stale.length === 0 ? [] : [`the ${place} still says ${[...new Set(stale)].join(", ")}`];
  });
  return warnings.length === 0 ? "" : `A figure has changed in the program, but ${warnings.join(", and ")}.`;
}
