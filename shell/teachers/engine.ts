/** What the page asks of the engine. web/teachers/teachers_panel.cpp answers. */

export type Files = Record<string, string>;
export type Format = "html" | "scorm12" | "scorm2004";

export interface Entry {
  id: string;
  title: string;
  blurb: string;
  /** A game's folder. An activity such as the blank page has none. */
  files?: Files;
}

export interface Mistake {
  file: string;
  line: number;
  message: string;
}

const { bridge } = window.glassArcade;

/** The engine replies with rows, and then with what went wrong, if anything did. */
function ask(topic: string, ...texts: string[]): { rows: string[][]; problem: string } {
  const rows: string[][] = [];
  bridge.on("teachers.row", (...row: string[]) => {
    rows.push(row);
  });
  return { rows, problem: bridge.send(topic, ...texts) };
}

export function builtInEntries(): Entry[] {
  return ask("teachers.entries").rows.map(([id, title, blurb]) => {
    const { rows } = ask("teachers.files", id);
    return { id, title, blurb, files: rows.length > 0 ? Object.fromEntries(rows) : undefined };
  });
}

export function checkGame(files: Files): { entry: Entry } | { mistake: Mistake } {
  const { rows, problem } = ask("teachers.check", ...Object.entries(files).flat());
  if (problem) return { mistake: { file: rows[0][0], line: Number(rows[0][1]), message: problem } };
  const [id, title, blurb] = rows[0];
  return { entry: { id, title, blurb, files } };
}

export function describeMistake({ file, line, message }: Mistake): string {
  return `${file}${line > 0 ? `, line ${line}` : ""}: ${message}`;
}

/** Throws an error whose message is for the teacher. */
export function makePackage(config: object, format: Format, site: Files): Files {
  const { rows, problem } = ask(
    "teachers.package",
    JSON.stringify(config),
    format,
    ...Object.entries(site).flat(),
  );
  if (problem) throw new Error(problem);
  return Object.fromEntries(rows);
}
