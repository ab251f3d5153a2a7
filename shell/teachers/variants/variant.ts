/**
 * Carries a form's figures through every file of a game's folder.
 *
 * A form lists the phrases in which its figures stand, as a function of their values. Wherever a phrase is found as
 * the shipped values write it, in a program, the brief or a text of a JSON file, the chosen values rewrite it.
 */

import type { Files } from "../engine.ts";

export type Value = number | string[];
export type Values = Record<string, Value>;

export interface Field {
  label: string;
  hint?: string;
  /** For a number, or the count of a list's words. */
  range?: [number, number];
  options?: [value: number, label: string][];
}

/** A change of wording or logic that only some values need. `file` limits it to names that start so. */
export interface Rewrite {
  find: string;
  replace: string;
  file?: string;
}

export interface Form<Own extends Values = Values> {
  shipped: Own;
  fields: Record<keyof Own, Field>;
  phrases(values: Own): string[];
  rewrites?(values: Own): Rewrite[];
  /** The checks of the checklist that these values do without. */
  drops?(values: Own): string[];
  /** What is wrong with values that are each allowed, or empty. */
  conflict?(values: Own): string;
}

/** The file in which a version keeps its form's values. */
export const VARIANT_FILE = "variant.json";
const VERSION = 1;

export interface Variant {
  of: string;
  name: string;
  values: Values;
}

export const asJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function readVariant(files: Files = {}): Variant | undefined {
  try {
    const { version, of, name, values } = JSON.parse(files[VARIANT_FILE]);
    return version === VERSION ? { of: String(of), name: String(name), values: { ...values } } : undefined;
  } catch {
    return undefined;
  }
}

function fieldProblem({ label, range = [0, 0], options }: Field, shipped: Value, value: Value): string {
  const [least, most] = range;
  if (options) return options.some(([each]) => each === value) ? "" : `${label}: choose one from the list.`;
  if (!Array.isArray(shipped)) {
    const fits = Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
    return fits ? "" : `${label} must be a whole number from ${least} to ${most}.`;
  }
  if (!Array.isArray(value) || value.length < least || value.length > most)
    return `${label}: list from ${least} to ${most}, with commas between them.`;
  const odd = value.find((word) => !/^[A-Za-z]{2,12}$/.test(word));
  if (odd !== undefined) return `${label}: “${odd}” must be one word of 2 to 12 letters, from A to Z.`;
  return new Set(value).size < value.length ? `${label}: list each only once.` : "";
}

/** What is wrong with the values, or empty. */
export function problemWith(form: Form, values: Values): string {
  const problems = Object.entries(form.fields).map(([name, field]) =>
    fieldProblem(field, form.shipped[name], values[name]),
  );
  return problems.find(Boolean) ?? form.conflict?.(values) ?? "";
}

/** All at once, so that no new figure is taken for an old one. The longest phrase at a place wins. */
function rewriter(rewrites: Rewrite[]): (text: string) => string {
  const sorted = [...rewrites].sort((one, other) => other.find.length - one.find.length);
  const patterns = sorted.map(({ find }) => {
    const whole = (end: string) => (/\w/.test(end) ? "\\b" : "");
    return whole(find[0]) + find.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&") + whole(find[find.length - 1]);
  });
  const pattern = new RegExp(patterns.join("|"), "g");
  return (text) =>
    text.replace(pattern, (found) => sorted.find(({ find }) => find === found)?.replace ?? found);
}

export function applyVariant(form: Form, shipped: Files, id: string, variant: Variant): Files {
  const { values } = variant;
  const chosen = form.phrases(values);
  const rewrites = [
    ...(form.rewrites?.(values) ?? []),
    ...form.phrases(form.shipped).map((find, index): Rewrite => ({ find, replace: chosen[index] })),
  ];
  const files: Files = {};
  for (const [name, text] of Object.entries(shipped)) {
    const rewrite = rewriter(rewrites.filter(({ file = "" }) => name.startsWith(file)));
    files[name] = name.endsWith(".json")
      ? asJson(JSON.parse(text, (_, value) => (typeof value === "string" ? rewrite(value) : value)))
      : rewrite(text);
  }

  const original = JSON.parse(shipped["game.json"]);
  const game = { ...JSON.parse(files["game.json"]), id, title: `${original.title} (${variant.name})` };
  const dropped = form.drops?.(values) ?? [];
  game.checklist = game.checklist?.filter(({ check }: { check: string }) => !dropped.includes(check));
  // A symbol that stays keeps its other spellings.
  if (Array.isArray(values.symbols))
    game.symbols = values.symbols.map(
      (name) => original.symbols.find((symbol: { name?: string }) => symbol.name === name) ?? name,
    );
  return { ...files, "game.json": asJson(game), [VARIANT_FILE]: asJson({ version: VERSION, ...variant }) };
}
