// What the editor asks of the engine (web/edit/editor_link.cpp), which holds the one grammar.

import { invertedEffects } from "@codemirror/commands";
import { indentService } from "@codemirror/language";
import { EditorState, type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const { bridge } = window.glassArcade;

export const setLanguage = StateEffect.define<string>();

/** It is part of the state so that undoing a reset or an opened file brings the language back with the text. */
export const language = StateField.define<string>({
  create: () => "",
  update: (value, { effects }) => effects.find((effect) => effect.is(setLanguage))?.value ?? value,
  provide: (field) =>
    invertedEffects.of(({ startState, state }) => {
      const before = startState.field(field);
      return before === state.field(field) ? [] : [setLanguage.of(before)];
    }),
});

export function changed(update: ViewUpdate): boolean {
  return update.docChanged || update.startState.field(language) !== update.state.field(language);
}

const marks = new Map<string, Decoration>();

function mark(kind: string): Decoration {
  const decoration = marks.get(kind) ?? Decoration.mark({ class: `code-${kind}` });
  marks.set(kind, decoration);
  return decoration;
}

function highlight({ state, viewport }: EditorView): DecorationSet {
  const range = [viewport.from, viewport.to].map(String);
  const reply = bridge.send("editor.highlight", state.doc.toString(), state.field(language), ...range);
  const ranges: Range<Decoration>[] = [];
  for (const token of reply.split("\n").filter(Boolean)) {
    const [from, to, kind] = token.split(" ");
    ranges.push(mark(kind).range(Number(from), Number(to)));
  }
  // A wrapped line hangs below its own indentation.
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const depth = Math.min(24, line.text.match(/^ */)?.[0].length ?? 0) + 2;
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${depth}ch` } }).range(line.from));
    at = line.to + 1;
  }
  return Decoration.set(ranges, true);
}

/** Colouring reads the whole text, so in one longer than this the old colours do until the typing pauses. */
const LONG_TEXT = 20_000;
const TYPING_PAUSE_MS = 400;
const recolour = StateEffect.define();

const highlighting = ViewPlugin.define(
  (view) => {
    let timer: number | undefined;
    return {
      decorations: highlight(view),
      update(update: ViewUpdate) {
        const { transactions, state, changes } = update;
        const due = transactions.some(({ effects }) => effects.some((effect) => effect.is(recolour)));
        if (!due && !changed(update) && !update.viewportChanged) return;
        clearTimeout(timer);
        const typed = transactions.some(
          (each) => each.isUserEvent("input.type") || each.isUserEvent("delete"),
        );
        if (typed && state.doc.length > LONG_TEXT) {
          this.decorations = this.decorations.map(changes);
          timer = setTimeout(() => view.dispatch({ effects: recolour.of(null) }), TYPING_PAUSE_MS);
        } else {
          this.decorations = highlight(view);
        }
      },
      destroy: () => clearTimeout(timer),
    };
  },
  { decorations: (plugin) => plugin.decorations },
);

function askIndent(state: EditorState, before: string, line: string): number {
  return Number(bridge.send("editor.indent", before + line, state.field(language)));
}

const indentation = indentService.of((context, position) => {
  const { from, text } = context.lineAt(position, 1);
  const before = context.state.sliceDoc(0, from);
  return askIndent(context.state, context.simulatedBreak === from ? `${before}\n` : before, text);
});

/** Moves a line back as soon as its first word, or a brace, turns out to close a block. */
const outdentation = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.isUserEvent("input.type") || transaction.isUserEvent("input.type.compose"))
    return transaction;
  const { state } = transaction;
  const line = state.doc.lineAt(state.selection.main.head);
  const spaces = line.text.match(/^( +)(\w+:?|\})$/)?.[1].length;
  if (!spaces || state.selection.main.head !== line.to) return transaction;
  const before = state.sliceDoc(0, line.from);
  const wanted = askIndent(state, before, line.text);
  const wantedBefore = askIndent(state, before, line.text.slice(0, -1));
  if (wanted === wantedBefore || spaces !== wantedBefore) return transaction;
  const changes = { from: line.from, to: line.from + spaces, insert: " ".repeat(wanted) };
  return [transaction, { changes, sequential: true }];
});

export const grammar: Extension = [
  language,
  highlighting,
  indentation,
  outdentation,
  EditorView.lineWrapping,
];
