import { useEffect, useState } from 'react';
import type { Notice } from '../ui/toast.js';
import { record, redo, undo, type History } from './history.js';
import { putUp, takeDown, type Shelf } from './shelf.js';

interface ChangeOptions {
  /** See `record`. */
  readonly run?: string;
  /** Shown with a button that undoes the change. */
  readonly notice?: Notice;
}

/** One tab's work, which outlasts a reload, with its history and the notice about it. */
export interface Desk<Work> extends History<Work> {
  readonly notice?: Notice | undefined;
  /** False while the browser refuses to keep the work. */
  readonly isKept: boolean;
  /** One step for Undo. The label finishes the phrase "Undo …". */
  change(label: string, edit: (work: Work) => Work, options?: ChangeOptions): void;
  /** Kept like a change, but no step of its own: for what is only being looked at. */
  adjust(edit: (work: Work) => Work): void;
  undo(): void;
  redo(): void;
  notify(notice?: Notice): void;
}

interface State<Work> {
  readonly history: History<Work>;
  readonly notice?: Notice | undefined;
  /** The work came from the shelf, so there is nothing to write. */
  readonly isFromShelf?: boolean;
}

export function useDesk<Work>(shelf: Shelf<Work>): Desk<Work> {
  const [{ history, notice, isFromShelf }, setState] = useState((): State<Work> => {
    const { work, notice } = takeDown(shelf);
    return { history: { work, undos: [], redos: [] }, notice, isFromShelf: true };
  });
  const [isKept, setKept] = useState(true);

  useEffect(() => {
    if (!isFromShelf) setKept(putUp(shelf, history.work));
  }, [shelf, history.work, isFromShelf]);

  // Two windows share one shelf. Each follows the other, or the staler one would overwrite it.
  useEffect(() => {
    const follow = ({ key, newValue }: StorageEvent): void => {
      if (key !== shelf.key || newValue === null) return;
      const { work, notice } = takeDown(shelf);
      setState(({ history }) => ({
        history: notice ? history : record(history, work, 'changes from another window', key),
        notice,
        isFromShelf: true,
      }));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [shelf]);

  const takeBack = (): void => setState(({ history }) => ({ history: undo(history) }));
  return {
    ...history,
    notice,
    isKept,
    change: (label, edit, { run, notice } = {}) =>
      setState(({ history }) => ({
        history: record(history, edit(history.work), label, run),
        notice: notice && { ...notice, remedy: { label: 'Undo', run: takeBack } },
      })),
    adjust: (edit) =>
      setState(({ history }) => ({ history: { ...history, work: edit(history.work) } })),
    undo: takeBack,
    redo: () => setState(({ history }) => ({ history: redo(history) })),
    notify: (notice) => setState((state) => ({ ...state, notice })),
  };
}
