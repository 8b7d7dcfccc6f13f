import { Community, NpcRules, type CommunitySave, type RulesError } from 'grudgebook';
import * as v from 'valibot';
import { latestDay } from './game-save.js';
import { playStory, type Rules } from './play-story.js';
import { fitsLimits, MAX_DAYS, MAX_STEPS, MAX_TEXT, MAX_VILLAGERS, type Story } from './story.js';
import { openRules, type Change, type RulesDraft } from './workspace.js';

const KIND = 'PlaygroundVillage';
const RULES_KEYS = ['$schema', 'defaults', 'types', 'pools', 'attitude'];
const SHOWN_MISTAKES = 5;

const Text = v.pipe(v.string(), v.maxLength(MAX_TEXT));
const Day = v.pipe(v.number(), v.minValue(-1e15), v.maxValue(1e15));
const VillageSave = v.strictObject({
  kind: v.literal(KIND),
  version: v.literal(1),
  /** The text of the rules file, so that its layout survives. */
  rules: v.string(),
  firstDay: Day,
  /** The library checks this. */
  community: v.unknown(),
  steps: v.array(
    v.variant('kind', [
      v.strictObject({
        kind: v.literal('deed'),
        type: v.string(),
        actor: v.pipe(Text, v.nonEmpty()),
        context: Text,
        witnesses: v.array(v.string()),
      }),
      v.strictObject({
        kind: v.literal('wait'),
        days: v.pipe(v.number(), v.integer(), v.minValue(1)),
      }),
      v.strictObject({ kind: v.literal('expose'), deed: v.number() }),
    ]),
  ),
});

export function writeSave(story: Story, draft: RulesDraft): string {
  return JSON.stringify({ kind: KIND, version: 1, rules: draft.good.text, ...story }, null, 2);
}

/** Reads a rules file, or throws an error that is fit to show. */
export function readRules(file: string, text: string): RulesDraft {
  try {
    return openRules(file, text);
  } catch (error) {
    const { mistakes } = error as RulesError;
    const kind = error instanceof SyntaxError ? undefined : Object(JSON.parse(text)).kind;
    if (kind === KIND || kind === 'Community') {
      throw new TypeError('This is a save, not a rules file. Use Import save.', { cause: error });
    }
    const lines = mistakes.slice(0, SHOWN_MISTAKES).map(({ message }) => message);
    if (mistakes.length > lines.length) lines.push(`and ${mistakes.length - lines.length} more`);
    throw new RangeError(lines.join('\n'), { cause: error });
  }
}

/**
 * Reads a save of the playground, or a game's own `Community` save, which goes on under `rules`.
 * Throws an error that is fit to show.
 */
export function readSave(text: string, rules: Rules): Change {
  const data = parseJson(text);
  if (data.kind === 'Community') {
    const community = checkCommunity(data, rules);
    const Countable = v.message(Day, 'The times in the save are too large to count days from.');
    const firstDay = v.parse(Countable, latestDay(community));
    return { story: { firstDay, community, steps: [] } };
  }
  if (data.kind === undefined && RULES_KEYS.some((key) => key in data)) {
    throw new TypeError('This is a rules file, not a save. Use Import rules.');
  }
  if (data.kind !== KIND) {
    throw new TypeError('A save must come from Export save, or from toJSON() of a Community.');
  }

  const checked = v.safeParse(VillageSave, data, { abortEarly: true });
  if (!checked.success) {
    const [issue] = checked.issues;
    throw new TypeError(`save.${v.getDotPath(issue)}: ${issue.message}`);
  }
  const { firstDay, steps, ...save } = checked.output;
  if (!fitsLimits(steps)) {
    throw new RangeError(`A story has at most ${MAX_DAYS} days and ${MAX_STEPS} steps.`);
  }
  const draft = readRules('rules.json', save.rules.replace(/\r\n?/g, '\n'));
  const story = { firstDay, community: checkCommunity(save.community, draft.original), steps };
  // With no types listed no deed is skipped, so a bad one cannot lie in wait for a later edit.
  playStory(story, NpcRules.from({}));
  return { story, draft };
}

function parseJson(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch (error) {
    throw new SyntaxError(`The file is not JSON: ${(error as Error).message}`, { cause: error });
  }
}

function checkCommunity(data: unknown, rules: Rules): CommunitySave {
  const village = Community.fromJSON<string>(data, { rules, clock: () => 0 });
  if (village.size < 1 || village.size > MAX_VILLAGERS) {
    throw new RangeError(`The map takes 1 to ${MAX_VILLAGERS} villagers, got ${village.size}.`);
  }
  return data as CommunitySave;
}
