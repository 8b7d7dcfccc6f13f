import { checkList, checkName, checkNumber, checkObject, type Fields } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { clamp } from '../core/millionths.js';
import { MAX_MOVES } from './moves.js';

/** What a `Tactician` has learned of one move, as its save holds it. */
export interface WorthSave<Move extends string = string> {
  /** Its name in the AI's `moves`. A load drops a name that is no longer there. */
  readonly move: Move;
  /** A mean of its scores that fades slowly, and so sees through noise. */
  readonly steady: number;
  /** A mean that fades fast, and so follows a change of style. Its worth lies between the two. */
  readonly quick: number;
  /** How many scores the steady mean stands for, from 1. */
  readonly evidence: number;
  /** How many scores it has had lately, from 0. With fewer than the others, it is due a try. */
  readonly freshness: number;
}

/** What a `Tactician` has learned of one situation, as its save holds it. */
export interface SituationSave<Move extends string = string> {
  /** As the `situation` callback returned it. */
  readonly name: string;
  /** The moves that were scored in it. */
  readonly worths: WorthSave<Move>[];
}

/** How well a `Tactician` has foreseen its scores, as its save holds it. All three fade. */
export interface ScoreErrors {
  /** The mean distance of a score from the worth that was expected. */
  readonly surprise: number;
  /** The sum of (quick - steady) x (score - steady): how often the quick mean pointed the way. */
  readonly agreement: number;
  /** The sum of (quick - steady) squared. `agreement / gap` is how far the quick mean is trusted. */
  readonly gap: number;
}

/** One value for each move in declared order, or undefined where there is none. */
export type ByMove<Value> = readonly (Value | undefined)[];

type Table = ByMove<WorthSave>;

/** Far enough from the largest number that no sum of squares overflows. */
const MAX_SCORE = 1e100;
const MAX_SITUATIONS = 256;
/** What each new score leaves of a move's earlier ones, in its steady and its quick mean. */
const STEADY_KEEPS = 0.93;
const QUICK_KEEPS = 0.5;
/** What each call of `score` leaves of `agreement` and `gap`. */
const TRUST_KEEPS = 0.95;
/** A guess or an inherited worth is due a try sooner than a fresh score, and later than a stale. */
const INHERITED_FRESHNESS = 0.25;

/** What each move is worth: in general, and in the situations that were scored last. */
export class Worths {
  private general: Table = [];
  /** The least recently scored comes first. */
  private situations = new Map<string, Table>();
  private errors: ScoreErrors = { surprise: 0, agreement: 0, gap: 0 };

  constructor(
    private readonly moves: readonly string[],
    private readonly guesses: ByMove<number>,
  ) {}

  /** A situation starts from the general worths, and those from the designer's guesses. */
  expected(situation: string | undefined): ByMove<number> {
    const table = this.tableOf(situation);
    const { agreement, gap } = this.errors;
    // The blend that would have foreseen the recent scores best, by least squares.
    const trust = gap > 0 ? clamp(agreement / gap, 0, 1) : 0;
    return this.moves.map((_, index) => {
      const known = table[index] ?? this.general[index];
      return known ? known.steady + trust * (known.quick - known.steady) : this.guesses[index];
    });
  }

  /**
   * Each worth times `sign`, plus the benefit of the doubt for a move that was not scored lately.
   * The doubt is measured in the scores' own noise and range, so their unit does not matter. It can
   * grow past the whole range, so that even the worst move is tried again in the end.
   */
  ranks(situation: string | undefined, sign: number): ByMove<number> {
    const table = this.tableOf(situation);
    const worths = this.expected(situation);
    const known = worths.filter((worth) => worth !== undefined);
    const doubt = 0.6 * this.errors.surprise + 0.12 * (Math.max(...known) - Math.min(...known));
    return worths.map((worth, index) => {
      const freshness = table[index]?.freshness ?? INHERITED_FRESHNESS;
      return worth === undefined ? worth : sign * worth + doubt / (0.1 + freshness);
    });
  }

  learn(scores: ByMove<number>, situation: string | undefined): void {
    const errors = this.errorsAfter(scores, situation);
    if (situation !== undefined) {
      const { situations } = this;
      const table = this.tableAfter(scores, situation);
      situations.delete(situation);
      situations.set(situation, table);
      if (situations.size > MAX_SITUATIONS) situations.delete(situations.keys().next().value!);
    }
    this.general = this.tableAfter(scores, undefined);
    this.errors = errors;
  }

  toJSON(): { errors: ScoreErrors; worths: WorthSave[]; situations: SituationSave[] } {
    return {
      errors: { ...this.errors },
      worths: saveTable(this.general),
      situations: Array.from(this.situations, ([name, table]) => ({
        name,
        worths: saveTable(table),
      })),
    };
  }

  /** Changes nothing if it throws. Lists may be missing, since some stores drop an empty one. */
  restore({ errors, worths, situations = [] }: Fields): void {
    const general = this.readTable('save.worths', worths);
    const tables = new Map<string, Table>();
    checkList('save.situations', situations, MAX_SITUATIONS, (field, item) => {
      const saved = checkObject(field, item, ['name', 'worths']);
      const name = checkName(`${field}.name`, saved.name);
      if (tables.has(name)) refuse(`${field}.name`, 'unique', name, true);
      tables.set(name, this.readTable(`${field}.worths`, saved.worths));
    });
    const saved = checkObject('save.errors', errors, ['surprise', 'agreement', 'gap']);
    this.errors = {
      surprise: checkNumber('save.errors.surprise', saved.surprise, 0),
      agreement: checkNumber('save.errors.agreement', saved.agreement),
      gap: checkNumber('save.errors.gap', saved.gap, 0),
    };
    this.general = general;
    this.situations = tables;
  }

  private tableOf(situation: string | undefined): Table {
    return situation === undefined ? this.general : (this.situations.get(situation) ?? []);
  }

  private errorsAfter(scores: ByMove<number>, situation: string | undefined): ScoreErrors {
    const table = this.tableOf(situation);
    let { surprise, agreement, gap } = this.errors;
    agreement *= TRUST_KEEPS;
    gap *= TRUST_KEEPS;
    this.expected(situation).forEach((worth, index) => {
      const score = scores[index];
      if (score === undefined || worth === undefined) return;
      const { steady = worth, quick = worth } = table[index] ?? {};
      surprise += 0.1 * (Math.abs(score - worth) - surprise);
      agreement += (quick - steady) * (score - steady);
      gap += (quick - steady) * (quick - steady);
    });
    return { surprise, agreement, gap };
  }

  private tableAfter(scores: ByMove<number>, situation: string | undefined): Table {
    const table = this.tableOf(situation);
    // With more moves each goes stale more slowly, or trying them would fill every turn.
    const freshnessKeeps = 1 - 1 / (10 + 8 * this.moves.length);
    return this.expected(situation).map((worth, index) => {
      const known = table[index];
      const score = scores[index];
      const freshness = freshnessKeeps * (known?.freshness ?? 0);
      if (score === undefined) return known && { ...known, freshness };
      // A guess or an inherited worth counts as one earlier score.
      const first = worth ?? score;
      const { steady = first, quick = first, evidence = worth === undefined ? 0 : 1 } = known ?? {};
      const gathered = STEADY_KEEPS * evidence + 1;
      return {
        move: this.moves[index]!,
        steady: approach(steady, score, 1 / gathered),
        quick: approach(quick, score, Math.max(1 / gathered, 1 - QUICK_KEEPS)),
        evidence: gathered,
        freshness: freshness + 1,
      };
    });
  }

  /** Leaves out the moves that the AI no longer has. */
  private readTable(listField: string, value: unknown = []): Table {
    const byName = new Map<string, WorthSave>();
    checkList(listField, value, MAX_MOVES, (field, item) => {
      const saved = checkObject(field, item, ['move', 'steady', 'quick', 'evidence', 'freshness']);
      const move = checkName(`${field}.move`, saved.move);
      if (byName.has(move)) refuse(`${field}.move`, 'unique', move, true);
      byName.set(move, {
        move,
        steady: checkScore(`${field}.steady`, saved.steady),
        quick: checkScore(`${field}.quick`, saved.quick),
        evidence: checkNumber(`${field}.evidence`, saved.evidence, 1),
        freshness: checkNumber(`${field}.freshness`, saved.freshness, 0),
      });
    });
    return this.moves.map((move) => byName.get(move));
  }
}

export function checkScore(field: string, value: unknown): number {
  return checkNumber(field, value, -MAX_SCORE, MAX_SCORE);
}

/** Clamped, because rounding could carry a mean just past what a save may hold. */
function approach(mean: number, score: number, share: number): number {
  return clamp(mean + share * (score - mean), -MAX_SCORE, MAX_SCORE);
}

function saveTable(table: Table): WorthSave[] {
  return table.filter((known) => known !== undefined).map((known) => ({ ...known }));
}
