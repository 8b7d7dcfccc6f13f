import { setDiagnostics } from '@codemirror/lint';
import { EditorView } from '@codemirror/view';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { count } from '../ui/format.js';
import { Note } from '../ui/note.js';
import type { PlacedMistake } from './check-rules.js';
import { EDITOR_SETUP } from './editor-setup.js';

interface RulesEditorProps {
  readonly text: string;
  readonly mistakes: readonly PlacedMistake[];
  readonly onType: (text: string) => void;
}

export function RulesEditor({ text, mistakes, onType }: RulesEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  // Rendered at once: a late render would carry old text, and overwrite what was typed since.
  const noteEdit = useEffectEvent((edited: string) => {
    if (edited !== text) flushSync(() => onType(edited));
  });

  useLayoutEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) noteEdit(state.doc.toString());
    });
    const view = new EditorView({
      parent: parent.current!,
      extensions: [EDITOR_SETUP, listener],
      doc: text,
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current!;
    const { doc } = view.state;
    if (doc.toString() !== text) {
      const changes = { from: 0, to: doc.length, insert: text };
      view.dispatch({ changes, selection: { anchor: 0 } });
      view.scrollDOM.scrollTop = 0;
    }
    const marks = mistakes.map((mistake) => ({ ...mistake, severity: 'error' as const }));
    view.dispatch(setDiagnostics(view.state, marks));
  }, [text, mistakes]);

  const goTo = ({ from, to }: PlacedMistake): void => {
    editor.current?.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    editor.current?.focus();
  };

  return (
    <>
      <div ref={parent} className="editor" />
      <div role="status">
        {mistakes.length === 0 ? (
          <Note tone="success">No mistakes. Change a number and the story replays.</Note>
        ) : (
          <Note tone="error">
            <strong>{count(mistakes.length, 'mistake')}.</strong> The last good rules still apply.
            <ul className="mistakes">
              {mistakes.map((mistake, place) => (
                <li key={place}>
                  <button type="button" onClick={() => goTo(mistake)}>
                    <u>Line {mistake.line}</u> {mistake.message}
                  </button>
                </li>
              ))}
            </ul>
          </Note>
        )}
      </div>
    </>
  );
}
