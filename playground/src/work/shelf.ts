import { download } from '../ui/files.js';
import type { Notice } from '../ui/toast.js';

/** How one tab's work is kept in the browser's storage. */
export interface Shelf<Work> {
  readonly key: string;
  readonly fresh: () => Work;
  /** Throws an error that is fit to show. */
  readonly read: (text: string) => Work;
  readonly write: (work: Work) => string;
}

/** What was kept, or else fresh work, with a notice if something was kept that cannot be read. */
export function takeDown<Work>(shelf: Shelf<Work>): { work: Work; notice?: Notice } {
  const text = peek(shelf.key);
  if (text === null) return { work: shelf.fresh() };
  try {
    return { work: shelf.read(text) };
  } catch (error) {
    const notice: Notice = {
      tone: 'error',
      title: 'The work kept in this browser cannot be opened. Your next change replaces it.',
      detail: (error as Error).message,
      remedy: { label: 'Download it', run: () => download('kept-work.json', text) },
    };
    return { work: shelf.fresh(), notice };
  }
}

/** Returns false if the browser refused: its storage is full, or switched off. */
export function putUp<Work>(shelf: Shelf<Work>, work: Work): boolean {
  const text = shelf.write(work);
  try {
    localStorage.setItem(shelf.key, text);
    return true;
  } catch {
    return false;
  }
}

function peek(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}
