import { refuse } from '../core/errors.js';
import type { EnemyAIContext } from '../decision/enemy-ai-context.js';

/** One sign can be chance, where several enemies share a tactician. This many in a row are not. */
const SIGNS = 4;

/**
 * Notices a game that adds each move to the history before `endTurn`, or never does. Either would credit
 * the wrong moves, and no single report shows it. A save leaves this out, as it changes no odds.
 */
export class HistorySlips {
  private lastMove: string | undefined = undefined;
  private lastLength = 0;
  private addedEarly = 0;
  private neverAdded = 0;

  /** Refuses the report that makes a slip certain. */
  check(move: string, { history, previousIntent }: EnemyAIContext): void {
    const { length } = history;
    // In the right order, the history would end with the last report's move.
    const isOneAhead =
      move !== this.lastMove &&
      length === this.lastLength + 1 &&
      history[length - 2] === this.lastMove;
    const addedEarly = history[length - 1] === move ? this.addedEarly + Number(isOneAhead) : 0;
    const neverAdded = length === 0 && previousIntent ? this.neverAdded + 1 : 0;
    if (addedEarly >= SIGNS) {
      refuseHistory('as it was when the move was chosen (add the move after endTurn)', history);
    }
    if (neverAdded >= SIGNS) refuseHistory('given each move that is played', history);
    this.lastMove = move;
    this.lastLength = length;
    this.addedEarly = addedEarly;
    this.neverAdded = neverAdded;
  }
}

function refuseHistory(rule: string, history: readonly string[]): never {
  return refuse('context.history', rule, history, true);
}
