import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.js';
import type { Desk } from './use-desk.js';

/** Undo and Redo, with their usual keys for as long as the buttons' tab is the open one. */
export function UndoButtons<Work>({ desk }: { readonly desk: Desk<Work> }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // On a keyboard without Latin letters, the key's place stands in for its letter.
    const letter = /^[ -~]$/.test(event.key) ? event.key : event.code?.replace('Key', '');
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && letter?.toLowerCase();
    if ((key !== 'z' && key !== 'y') || !button.current?.offsetParent) return;
    // What is typed in a field is not yet part of the work, and has the browser's own undo.
    if ((event.target as Element).closest('input:not([type]), dialog')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) desk.redo();
    else desk.undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  const [last, next] = [desk.undos.at(-1), desk.redos.at(-1)];
  return (
    <>
      <Button
        ref={button}
        repeats
        disabled={!last}
        title={last && `Undo ${last.label}`}
        onClick={desk.undo}
      >
        <Undo2 /> Undo
      </Button>
      <Button repeats disabled={!next} title={next && `Redo ${next.label}`} onClick={desk.redo}>
        <Redo2 /> Redo
      </Button>
    </>
  );
}
