/** The work on the far side of one change, and what that change was. */
export interface Revision<Work> {
  readonly work: Work;
  readonly label: string;
}

export interface History<Work> {
  /** Both lists have the nearest revision last. */
  readonly undos: readonly Revision<Work>[];
  readonly redos: readonly Revision<Work>[];
  readonly work: Work;
  /** That of the last change, while the next one may still join it. */
  readonly run?: string | undefined;
}

const MAX_UNDOS = 500;

/** Changes in a row with the same `run`, such as the letters of a word, are undone as one. */
export function record<Work>(
  history: History<Work>,
  work: Work,
  label: string,
  run?: string,
): History<Work> {
  if (run !== undefined && run === history.run) return { ...history, work };
  const undos = [...history.undos, { work: history.work, label }].slice(-MAX_UNDOS);
  return { undos, redos: [], work, run };
}

export function undo<Work>(history: History<Work>): History<Work> {
  const { undos, redos, work } = history;
  const last = undos.at(-1);
  if (!last) return history;
  return { undos: undos.slice(0, -1), redos: [...redos, { ...last, work }], work: last.work };
}

export function redo<Work>(history: History<Work>): History<Work> {
  const { undos, redos, work } = history;
  const next = redos.at(-1);
  if (!next) return history;
  return { undos: [...undos, { ...next, work }], redos: redos.slice(0, -1), work: next.work };
}
