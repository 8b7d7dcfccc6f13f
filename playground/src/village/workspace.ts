import { NpcRules } from 'grudgebook';
import { checkRules, type PlacedMistake } from './check-rules.js';
import type { Rules } from './play-story.js';
import type { Story } from './story.js';

/** A rules file in the editor. */
export interface RulesDraft {
  readonly file: string;
  /** Set when the file is one of the examples, until it is edited. */
  readonly preset?: string | undefined;
  readonly text: string;
  readonly mistakes: readonly PlacedMistake[];
  /** The last text without a mistake. The village runs on its rules. */
  readonly good: { readonly text: string; readonly rules: Rules };
  /** The rules before any edit, for the chart to compare with. */
  readonly original: Rules;
}

/** What one action replaces. */
export interface Change {
  readonly story?: Story;
  readonly draft?: RulesDraft;
}

export interface Workspace {
  readonly story: Story;
  readonly draft: RulesDraft;
  /** The changes that undo each action, oldest first. Typing has the editor's own undo. */
  readonly undos: readonly Change[];
}

export type WorkspaceAction =
  { kind: 'change'; change: Change } | { kind: 'type'; text: string } | { kind: 'undo' };

/** Throws a `RulesError` if the text has a mistake. */
export function openRules(file: string, text: string, preset?: string): RulesDraft {
  const rules = NpcRules.parse(text);
  return { file, preset, text, mistakes: [], good: { text, rules }, original: rules };
}

export function updateWorkspace(workspace: Workspace, action: WorkspaceAction): Workspace {
  const { story, draft, undos } = workspace;
  switch (action.kind) {
    case 'change': {
      const { change } = action;
      const undo = { ...(change.story && { story }), ...(change.draft && { draft }) };
      return { story, draft, ...change, undos: [...undos, undo] };
    }
    case 'type': {
      const { text } = action;
      const { rules, mistakes } = checkRules(text);
      const good = rules ? { text, rules } : draft.good;
      return { ...workspace, draft: { ...draft, preset: undefined, text, mistakes, good } };
    }
    case 'undo':
      return { story, draft, ...undos.at(-1), undos: undos.slice(0, -1) };
  }
}
