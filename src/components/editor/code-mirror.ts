import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { Annotation, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--syntax-keyword)' },
  { tag: [tags.string, tags.regexp], color: 'var(--syntax-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--syntax-constant)' },
  { tag: [tags.typeName, tags.className], color: 'var(--syntax-type)' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName)],
    color: 'var(--syntax-function)',
  },
  { tag: tags.comment, color: 'var(--sl-color-gray-3)' },
]);

const markLine = StateEffect.define<number | undefined>();

/** The line that an error came from. It is cleared by the next change. */
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from } = state.doc.line(Math.min(effect.value, state.doc.lines));
    return Decoration.set(Decoration.line({ class: 'cm-at-fault' }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror scrolls the page itself, and would leave the caret under the sticky header. */
const belowSiteHeader = () => ({
  top: Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0,
});

const fromOutside = Annotation.define<boolean>();

export interface FileOptions {
  label: string;
  text: string;
  readOnly: boolean;
  onChange(before: string, after: string): void;
  onRun(): void;
}

/** A file's text and undo history. Tab is left unbound, so that it moves focus. */
export const createFile = ({ label, text, readOnly, onChange, onRun }: FileOptions) =>
  EditorState.create({
    doc: text,
    extensions: [
      keymap.of([
        {
          key: 'Mod-Enter',
          run() {
            onRun();
            return true;
          },
        },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      typescriptLanguage,
      syntaxHighlighting(colours),
      markedLine,
      EditorView.scrollMargins.of(belowSiteHeader),
      EditorState.readOnly.of(readOnly),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, startState, state }) => {
        if (!docChanged || transactions.some((each) => each.annotation(fromOutside))) return;
        onChange(startState.doc.toString(), state.doc.toString());
      }),
    ],
  });

/** Shows `text` as an undoable change, without reporting it as the reader's. */
export function showText(view: EditorView, text: string): void {
  const { doc, selection } = view.state;
  const insert = view.state.toText(text);
  if (doc.eq(insert)) return;
  view.dispatch({
    changes: { from: 0, to: doc.length, insert },
    selection: { anchor: Math.min(selection.main.anchor, insert.length) },
    annotations: fromOutside.of(true),
  });
}

export const mark = (view: EditorView, line?: number) =>
  view.dispatch({ effects: markLine.of(line) });

/** Line 0 stands for the file's TODO, or else its start. */
export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const anchor = line
    ? doc.line(Math.min(line, doc.lines)).from
    : Math.max(0, doc.toString().indexOf('// TODO'));
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: 'nearest', yMargin: 80 }),
  });
  view.focus();
}

export { EditorView };
