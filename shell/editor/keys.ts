import { defaultKeymap, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

// Tab indents only once the student has clicked or pressed another key in the editor, and Escape takes that back.
// So someone who is only tabbing through the page is never caught.
let working = false;

const tabbing = EditorView.domEventHandlers({
  keydown({ key }) {
    if (key !== "Tab" && key !== "Shift") working = key !== "Escape";
  },
  pointerdown() {
    working = true;
  },
  blur() {
    working = false;
  },
});

// When Chrome itself types over highlighted text it adds inline styles, which a strict policy reports as a violation.
const overtyping = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    if (inputType !== "insertText" || !data || !cancelable || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export function keys(run: () => void): Extension {
  const runKey = () => {
    run();
    return true;
  };
  return [
    Prec.highest(tabbing),
    overtyping,
    keymap.of([
      { key: "Mod-Enter", run: runKey },
      {
        key: "Tab",
        run: (view) => working && indentMore(view),
        shift: (view) => working && indentLess(view),
      },
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
      ...lintKeymap,
    ]),
  ];
}
