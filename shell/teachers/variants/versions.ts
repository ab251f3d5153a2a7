/** A teacher's named versions of the shipped games. */

import type { Entry, Files } from "../engine.ts";
import { findBuiltIn } from "../plan.ts";
import { staleFigures } from "./figures.ts";
import { FORMS } from "./forms.ts";
import { applyVariant, problemWith, readVariant } from "./variant.ts";

/** A version's files as its form wrote them. Any other game has none. */
export function filesByForm({ id, files }: Entry): Files | undefined {
  const variant = readVariant(files);
  const form = variant && FORMS[variant.of];
  const shipped = variant && findBuiltIn(variant.of)?.files;
  if (!variant || !form || !shipped || problemWith(form, variant.values)) return undefined;
  return applyVariant(form, shipped, id, variant);
}

/** Why a changed game's brief may mislead its students, or empty. */
export function briefWarning(entry: Entry): string {
  const before = filesByForm(entry) ?? findBuiltIn(entry.id)?.files;
  return before && entry.files ? staleFigures(entry.files, before) : "";
}
