import { NpcRules, type RulesError, type RulesMistake } from 'grudgebook';

export type Rules = NpcRules<string, string>;

/** A text without mistakes, and its rules. */
export interface GoodRules {
  readonly text: string;
  readonly rules: Rules;
}

/** A rules file in the editor. Its line ends are "\n". */
export interface RulesDraft {
  readonly file: string;
  readonly text: string;
  readonly mistakes: readonly RulesMistake[];
  /** The last text without a mistake. The village runs on it. */
  readonly good: GoodRules;
  /** The file as it was opened, for the chart to compare with. */
  readonly original: GoodRules;
}

/** Throws a `RulesError` if the text has a mistake. */
export function openRules(file: string, text: string): RulesDraft {
  const good = { text, rules: NpcRules.parse(text) };
  return { file, text, mistakes: [], good, original: good };
}

/** Takes any text. One with mistakes leaves the last good rules in force. */
export function retype(draft: RulesDraft, text: string): RulesDraft {
  try {
    return { ...openRules(draft.file, text), original: draft.original };
  } catch (error) {
    // A text that is too long is refused with a plain error.
    const { mistakes = [{ path: '', message: (error as Error).message }] } = error as RulesError;
    return { ...draft, text, mistakes };
  }
}
