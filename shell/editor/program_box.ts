/** The same editor, for a program on the teachers' page. It comes with this script, so CodeMirror is fetched once. */

import { history } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, lineNumbers } from "@codemirror/view";
import scrollBarStyle from "../page/scroll_bars.css";
import editorStyle from "./editor.css";
import { grammar, language, setLanguage } from "./engine.ts";
import { keys } from "./keys.ts";

declare global {
  interface Window {
    glassArcadeProgramBox: typeof ProgramBox;
  }
}

/** As engine/language/tree.h numbers them. */
const languageOf = (file: string) => (file.endsWith(".py") ? "1" : file.endsWith(".java") ? "3" : "0");

export class ProgramBox {
  onChange = () => {};
  private readonly view: EditorView;

  constructor(host: HTMLElement) {
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(editorStyle + scrollBarStyle);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  open(label: string, file: string, doc: string): void {
    const extensions = [
      grammar,
      language.init(() => languageOf(file)),
      keys(() => {}),
      history(),
      lineNumbers(),
      highlightActiveLine(),
      highlightSpecialChars(),
      indentUnit.of("    "),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-description": "Tab indents. To leave, press Escape and then Tab.",
        tabindex: "0",
      }),
      // Escape frees the Tab key here, and must not close the dialog as well.
      EditorView.domEventHandlers({
        keydown: (event) => (event.key === "Escape" ? event.preventDefault() : false),
      }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange()),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** Colours it as the language of a file of that name. */
  readAs(file: string): void {
    this.view.dispatch({ effects: setLanguage.of(languageOf(file)) });
  }

  /** Line 0 takes the mark away. */
  mark(line: number, message = ""): void {
    const marks = line > 0 ? [{ ...this.rangeOf(line), severity: "error" as const, message }] : [];
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  select(line: number): void {
    const { from, to } = this.rangeOf(line);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private rangeOf(line: number): { from: number; to: number } {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return { from, to };
  }
}

window.glassArcadeProgramBox = ProgramBox;
