/** @jsxImportSource react */
// A Lua file in a code editor, with the engine's findings on their lines.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useRef, useState } from 'react';
import { wording } from '../model/problems';
import { useEditor } from '../state/editor';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: '#c491f5' }, { tag: tags.string, color: '#9bd88a' },
  { tag: tags.number, color: '#ffb86b' }, { tag: tags.comment, color: '#9aa6b7' },
]);

export function Script({ path, readOnly = false }: { path: string; readOnly?: boolean }) {
  const { files, checked } = useEditor();
  const [holder, view] = [useRef<HTMLDivElement>(null), useRef<EditorView>(null)];
  const [isWide, setWide] = useState(false);
  const text = files.text(path) ?? '';
  useEffect(() => {
    const extensions = [
      lineNumbers(), history(), bracketMatching(), keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(lua), syntaxHighlighting(COLOURS), indentUnit.of('    '), EditorView.lineWrapping,
      EditorView.theme({}, { dark: true }), EditorView.contentAttributes.of({ 'aria-label': 'Script' }),
      EditorState.readOnly.of(readOnly || files.fault(path) !== undefined),
      EditorView.updateListener.of(({ docChanged, state }) =>
        docChanged && files.edit({ [path]: state.doc.toString() }, path)),
    ];
    const made = (view.current = new EditorView({ doc: text, extensions, parent: holder.current ?? undefined }));
    return () => made.destroy();
  }, [path]);
  useEffect(() => {
    const [shown, insert] = [view.current?.state.doc.toString() ?? '', files.text(path)];
    if (insert === undefined || shown === insert) return;
    const annotations = Transaction.addToHistory.of(false);
    view.current?.dispatch({ changes: { from: 0, to: shown.length, insert }, annotations });
  }, [text]);
  useEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    view.current.dispatch(setDiagnostics(state, (checked?.problems ?? []).filter((it) => it.file === path).map((it) => {
      const { from, to } = state.doc.line(Math.max(1, Math.min(it.line ?? 1, state.doc.lines)));
      return { from, to, severity: it.stops ? 'error' : 'warning', message: wording(it) };
    })));
  }, [checked, path]);
  return (
    <div className={`script ${isWide ? 'wide' : ''}`}>
      <button aria-expanded={isWide} onClick={() => setWide(!isWide)}>{isWide ? 'Smaller' : 'Larger'}</button>
      <div ref={holder} />
    </div>
  );
}
