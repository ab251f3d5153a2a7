// The code editor. The engine owns the text (web/edit/editor_link.h); this shows it and reports each change.

import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import editorStyle from "../editor/editor.css";
import { changed, grammar, language, setLanguage } from "../editor/engine.ts";
import { keys } from "../editor/keys.ts";
import "../editor/program_box.ts";
import scrollBarStyle from "../page/scroll_bars.css";

const { bridge, slots, toast, track } = window.glassArcade;
/** Above the engine's limit on a program, so that a program just over it can still be cut down. */
const MOST_CHARACTERS = 1_000_000;
const KEPT_HISTORIES = 12;
const fromEngine = Annotation.define<boolean>();

const extensions: Extension = [
  grammar,
  keys(() => bridge.send("editor.run")),
  history(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  indentUnit.of("    "),
  placeholder("Type or paste here."),
  EditorView.contentAttributes.of({
    "aria-label": "Program",
    "aria-description": "Tab indents. To leave, press Escape and then Tab.",
    tabindex: "0",
  }),
  EditorState.changeFilter.of(({ docChanged, newDoc, startState }) => {
    const fits = !docChanged || newDoc.length <= Math.max(MOST_CHARACTERS, startState.doc.length);
    if (!fits) toast("That is too much text to be a program, so it was left out.");
    return fits;
  }),
  // A dropped file is opened as the program (page/files.ts). CodeMirror would type it into the one that is there.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files") }),
  // CodeMirror's own scrolling would go on to move the page, and the course page around it.
  EditorView.scrollHandler.of(({ scrollDOM }, range, { y }) => {
    if (y !== "center") return false;
    scrollDOM.scrollTop = view.lineBlockAt(range.head).top / view.scaleY - scrollDOM.clientHeight / 2;
    return true;
  }),
  EditorView.updateListener.of((update) => {
    const { state, transactions } = update;
    if (transactions.every((each) => each.annotation(fromEngine))) return;
    if (changed(update)) bridge.send("editor.changed", showing, state.doc.toString(), state.field(language));
    if (update.selectionSet)
      bridge.send("editor.moved", String(state.doc.lineAt(state.selection.main.head).number));
  }),
];

// In a shadow root CodeMirror needs no <style> element, which a strict Content Security Policy would refuse.
const host = document.createElement("div");
const root = host.attachShadow({ mode: "open" });
const view = new EditorView({ root, parent: root, extensions });
const sheet = new CSSStyleSheet();
sheet.replaceSync(editorStyle + scrollBarStyle);
root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];

/** The drafts that are not showing, so that each keeps its own undo history. */
const shelved = new Map<string, EditorState>();
let showing = "";

/** Replaces only the part that differs, so the cursor and the scroll position stay. */
function difference(before: string, after: string) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  let end = 0;
  while (start < shorter && before[start] === after[start]) start++;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

function show(draft: string, text: string, languageName: string): void {
  if (draft !== showing) {
    if (showing) shelved.set(showing, view.state);
    const fresh = { doc: text, extensions: [extensions, language.init(() => languageName)] };
    view.setState(shelved.get(draft) ?? EditorState.create(fresh));
    shelved.delete(draft);
    for (const oldest of [...shelved.keys()].slice(0, -KEPT_HISTORIES)) shelved.delete(oldest);
    showing = draft;
    revealCursor();
  }
  view.dispatch({
    changes: difference(view.state.doc.toString(), view.state.toText(text).toString()),
    effects: setLanguage.of(languageName),
    annotations: [fromEngine.of(true), isolateHistory.of("full")],
    filter: false,
  });
}

/** Lines and columns start at 1, and a column counts whole characters. */
function position(doc: Text, lineNumber: number, column: number): number {
  const line = doc.line(Math.max(1, Math.min(doc.lines, lineNumber)));
  return line.from + [...line.text].slice(0, Math.max(0, column - 1)).join("").length;
}

/** Each line holds a severity, the two ends as line and column, and a message. */
function showDiagnostics(lines: string): void {
  const { doc } = view.state;
  const diagnostics = lines
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [severity, ...rest] = line.split(" ");
      const [startLine, startColumn, endLine, endColumn] = rest.splice(0, 4).map(Number);
      const from = position(doc, startLine, startColumn);
      const to = Math.max(from, position(doc, endLine, endColumn));
      return { severity, from, to, message: rest.join(" ") } as Diagnostic;
    });
  view.dispatch(setDiagnostics(view.state, diagnostics), { annotations: fromEngine.of(true) });
}

/** By then the editor is in the page. */
function afterFrame(act: () => void): void {
  track(Promise.resolve()).then(act);
}

function revealCursor(): void {
  afterFrame(() => {
    const effects = EditorView.scrollIntoView(view.state.selection.main.head, { y: "center" });
    view.dispatch({ effects, annotations: fromEngine.of(true) });
  });
}

function goTo(line: string, column: string, focus: string): void {
  const anchor = position(view.state.doc, Number(line), Number(column));
  view.dispatch({ selection: { anchor }, annotations: fromEngine.of(true) });
  revealCursor();
  if (focus && document.hasFocus()) afterFrame(() => view.focus());
}

bridge.on("editor.ready", () => "yes");
bridge.on("editor.show", show);
bridge.on("editor.diagnostics", showDiagnostics);
bridge.on("editor.goTo", goTo);
bridge.on("editor.revealCursor", revealCursor);
bridge.on(
  "editor.history",
  () => `${undoDepth(view.state) ? "undo" : ""} ${redoDepth(view.state) ? "redo" : ""}`,
);
bridge.on("editor.undo", () => undo(view));
bridge.on("editor.redo", () => redo(view));
bridge.on("editor.forget", () => {
  shelved.clear();
  showing = "";
  view.setState(EditorState.create({ extensions }));
});
slots.set("editor", host);
