import stringify from 'json-stringify-pretty-compact';
import minecraft from '../../../../examples/rules/minecraft.json';
import rimworld from '../../../../examples/rules/rimworld.json';
import stardewValley from '../../../../examples/rules/stardew-valley.json';
import starter from '../../../../examples/rules/starter.json';
import { tie, type Cast } from '../cast/cast.js';
import { openRules } from '../rules/draft.js';
import type { Step, Story } from '../story/story.js';
import { DEFAULT_MOOD_LIMITS } from '../view/moods.js';
import { DEFAULT_VIEW } from '../view/view.js';
import type { Work } from '../work.js';

const TIES: readonly (readonly [string, string, trust: number])[] = [
  ['merchant', 'guard', 0.8],
  ['merchant', 'innkeeper', 1],
  ['guard', 'smith', 1],
  ['innkeeper', 'smith', 0.6],
  ['innkeeper', 'baker', 1],
  ['innkeeper', 'priest', 0.8],
  ['baker', 'miller', 1],
  ['miller', 'farmer', 1],
  ['priest', 'farmer', 0.6],
];

const NAMES = [...new Set(TIES.flatMap(([one, other]) => [one, other]))].sort();
const CAST = TIES.reduce((cast: Cast, each) => tie(cast, ...each), {
  villagers: NAMES.map((name) => ({ name, factions: [] })),
  ties: [],
});

const deed = (type: string, context: string, ...witnesses: string[]): Step => ({
  kind: 'deed',
  type,
  actor: 'player',
  context: context || undefined,
  witnesses: witnesses.map((name) => ({ name })),
});
const wait = (days: number): Step => ({ kind: 'wait', days });
const story = (...steps: Step[]): Story => ({ steps });

/** Wrapped to the editor's width. The path to the schema would be wrong in an exported file. */
const toText = (rules: object): string =>
  stringify({ ...rules, $schema: undefined }, { maxLength: 48 }) + '\n';

/** An example rules file, and a short story that shows what it does. */
export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly file: string;
  readonly text: string;
  readonly story: Story;
}

export const PRESETS: readonly Preset[] = [
  {
    name: 'Starter',
    about: 'A grudge fades, and news weakens as it travels.',
    file: 'starter.json',
    text: toText(starter),
    story: story(
      deed('rescue', 'a lost lamb', 'farmer'),
      deed('gift', 'fresh trout', 'merchant'),
      wait(5),
      deed('steal', 'rare herb', 'merchant'),
    ),
  },
  {
    name: 'RimWorld',
    about: 'Repeated insults count for less and less.',
    file: 'rimworld.json',
    text: toText(rimworld),
    story: story(
      deed('deepTalk', '', 'priest'),
      deed('insult', 'crooked scales', 'merchant'),
      wait(3),
      deed('insult', 'stale goods', 'merchant', 'guard'),
    ),
  },
  {
    name: 'Minecraft',
    about: 'Deeds go into totals that drain day by day.',
    file: 'minecraft.json',
    text: toText(minecraft),
    story: story(deed('cure', '', 'farmer'), wait(2), deed('kill', 'the shepherd', 'merchant')),
  },
  {
    name: 'Stardew Valley',
    about: 'Friendship builds up from talk and gifts.',
    file: 'stardew-valley.json',
    text: toText(stardewValley),
    story: story(
      deed('talk', '', 'merchant', 'baker'),
      deed('hatedGift', 'an old boot', 'smith'),
      wait(3),
      deed('lovedGift', 'amethyst', 'merchant'),
    ),
  },
];

export function openPreset({ file, text, story }: Preset): Work {
  const draft = openRules(file, text);
  return { draft, cast: CAST, story, moodLimits: DEFAULT_MOOD_LIMITS, view: DEFAULT_VIEW };
}
