import { analyzeMatch, NpcRules, WeightedAI } from 'grudgebook';
import type { MatchAnalysis, MatchInput } from 'grudgebook';
import { damageText, damageValue, pick, type Damage } from './damage.js';
import { fight, overflowsIn } from './fight.js';
import { ensure, isAccepted, judgeFromJSON, judgeRestore, OWN_WORDING } from './oracle.js';
import { plainText, type Outcome, type Restorable, type Subject } from './oracle.js';
import { committedSaves, ENEMY_FILES, RULES_FILES } from './samples.js';
import { npcMemory, SUBJECTS, type Playable } from './subjects.js';

/** What fast-check draws for one case. The numbers wrap around to fit the target. */
export interface Case {
  readonly sample: number;
  readonly variant: number;
  readonly edits: readonly Damage[];
}

/** One entry point of the library. */
export interface Target {
  readonly name: string;
  /** The damaged input, made afresh. */
  input(drawn: Case): unknown;
  /** Throws on a fault. */
  judge(input: unknown, drawn: Case): Outcome;
}

interface Sample {
  readonly json: string;
  readonly subject: Playable;
}

const SAVES_BY_PLAY = 12;
const MATCH_LINES = [
  { kills: 15, deaths: 5, accuracy: 70, weapon: 'ar' },
  { kills: 0, deaths: 0, accuracy: 0, weapon: 'lmg' },
  { kills: '200', deaths: ' 10 ', accuracy: '45,5', weapon: 'Sniper ' },
  { kills: '7', deaths: '10', accuracy: '55.25 %', weapon: 'SHOTGUN' },
];

/** Saves from random play of growing length, and the committed ones, each with its options. */
function samplesOf(kind: string, subjects: readonly Playable[], seed: number): Sample[] {
  const played = subjects.flatMap((subject) => {
    const thing = subject.create();
    return Array.from({ length: SAVES_BY_PLAY }, (_, round) => {
      subject.play(thing, seed * SAVES_BY_PLAY + round);
      return { json: JSON.stringify(thing.toJSON()), subject };
    });
  });
  const committed = committedSaves(kind).map((json, place) => ({
    json,
    subject: subjects[place]!,
  }));
  // The committed saves are the richest, so they make up about a third of the cases.
  return played.flatMap((sample, place) => (place % 2 ? [sample] : [sample, ...committed]));
}

function saveTargets(kind: string, subjects: readonly Playable[], seed: number): Target[] {
  const samples = samplesOf(kind, subjects, seed);
  const input = ({ sample, edits }: Case): unknown =>
    damageValue(pick(samples, sample).json, edits);
  // One case in four loads under other options, as after a patch.
  const subjectOf = ({ sample, variant }: Case): Playable =>
    variant % 4 === 0 ? pick(subjects, variant / 4) : pick(samples, sample).subject;
  const fromJSON: Target = {
    name: `${kind}.fromJSON`,
    input,
    judge: (data, drawn) => judgeFromJSON(subjectOf(drawn), data, drawn.variant),
  };
  if (!('restore' in subjects[0]!.create())) return [fromJSON];

  // An object that has refused one save goes on to meet the next, so that slow harm shows too.
  const hosts = new Map<Playable, { host: Restorable; before: string }>();
  const newHost = (subject: Playable): { host: Restorable; before: string } => {
    const { json } = [...samples].reverse().find((sample) => sample.subject === subject)!;
    const host = subject.fromJSON(JSON.parse(json)) as Restorable;
    return { host, before: JSON.stringify(host.toJSON()) };
  };
  const restore: Target = {
    name: `${kind}.restore`,
    input,
    judge(data, drawn) {
      const subject = subjectOf(drawn);
      const { host, before } = hosts.get(subject) ?? newHost(subject);
      hosts.delete(subject);
      const restorable = subject as Subject as Subject<Restorable>;
      const outcome = judgeRestore(restorable, host, before, data, drawn.variant);
      if (outcome === 'refused') hosts.set(subject, { host, before });
      return outcome;
    },
  };
  return [fromJSON, restore];
}

/** Drops a byte-order mark, comments and trailing commas, and passes over strings. */
function toStrictJson(text: string): string {
  return text
    .replace(/("(?:\\.|[^"\\])*")|^\uFEFF|\/\/[^\r\n]*|\/\*[^]*?\*\//g, '$1')
    .replace(/("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g, '$1');
}

/** The text of one of these files, with its characters or its values damaged. */
function damageFile(files: readonly string[], { sample, variant, edits }: Case): string {
  const text = pick(files, sample);
  if (variant % 2 === 0) return damageText(text, edits);
  const writable = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? Number(value) : value;
  return JSON.stringify(damageValue(toStrictJson(text), edits), writable);
}

const rulesTarget: Target = {
  name: 'NpcRules.parse',
  input: (drawn) => damageFile(RULES_FILES, drawn),
  judge(text, { variant }) {
    let rules!: NpcRules<string, string>;
    if (!isAccepted(() => (rules = NpcRules.parse(text as string)))) return 'refused';
    const saved = plainText('its save', rules.toJSON());
    const written = JSON.stringify(JSON.parse(toStrictJson(text as string)));
    ensure(saved === written, 'the rules are not those in the file');
    ensure(JSON.stringify(NpcRules.parse(saved)) === saved, 'its new save loads as something else');
    const subject = npcMemory(rules);
    const npc = subject.create();
    plainText('an answer', subject.play(npc, variant));
    const outcome = judgeFromJSON(subject, npc.toJSON(), variant + 1);
    ensure(outcome === 'accepted', 'a save made under these rules does not load');
    return outcome;
  },
};

const enemyTarget: Target = {
  name: 'WeightedAI.parse',
  input: (drawn) => damageFile(ENEMY_FILES, drawn),
  judge(text, { variant }) {
    let enemy!: WeightedAI;
    if (!isAccepted(() => (enemy = WeightedAI.parse(text as string)))) return 'refused';
    if (overflowsIn(enemy, variant)) return 'refused';
    const intents = plainText('an intent', fight(enemy, variant));
    const written = WeightedAI.from(JSON.parse(toStrictJson(text as string)));
    ensure(
      JSON.stringify(fight(written, variant)) === intents,
      'the enemy is not that in the file',
    );
    return 'accepted';
  },
};

/** A game saves the last intent with its fight, so it too comes back from outside. */
function intentTarget(seed: number): Target {
  const samples = ENEMY_FILES.flatMap((text) => {
    const enemy = WeightedAI.parse(text);
    return fight(enemy, seed).map((intent) => ({ enemy, json: JSON.stringify(intent) }));
  });
  return {
    name: 'previousIntent',
    input: ({ sample, edits }) => damageValue(pick(samples, sample).json, edits),
    judge(saved, { sample, variant }) {
      const goOn = (): unknown => fight(pick(samples, sample).enemy, variant, saved);
      if (!isAccepted(goOn)) return 'refused';
      plainText('an intent', goOn());
      return 'accepted';
    },
  };
}

/** The analyser reports a bad line, and must never throw for one. */
export function judgeAnalysis(analysis: MatchAnalysis): Outcome {
  const text = plainText('the analysis', analysis);
  ensure(Object.isFrozen(analysis), 'the analysis is not frozen');
  if (!analysis.ok) {
    const fields = new Set(analysis.errors.map(({ field }) => field));
    ensure(fields.size > 0 && fields.size === analysis.errors.length, 'not one error a bad field');
    for (const { field, message } of analysis.errors) {
      ensure(message.startsWith(field) && OWN_WORDING.test(message), 'an error is unclear');
    }
    return 'refused';
  }
  const { kills, deaths, accuracy } = analysis.stats;
  const isCount = (count: number): boolean => Number.isInteger(count) && count >= 0 && count <= 200;
  const isInRange = isCount(kills) && isCount(deaths) && accuracy >= 0 && accuracy <= 100;
  ensure(isInRange, 'a stat is out of range');
  ensure(analysis.findings.length > 0, 'there is no finding');
  ensure(JSON.stringify(analyzeMatch(analysis.stats)) === text, 'its stats read differently');
  return 'accepted';
}

const matchTarget: Target = {
  name: 'analyzeMatch',
  input({ sample, variant, edits }) {
    const line = pick(MATCH_LINES, sample);
    if (variant % 2 === 0) return damageValue(JSON.stringify(line), edits);
    const [field, value] = pick(Object.entries(line), variant >> 1);
    return { ...line, [field]: damageText(String(value), edits) };
  },
  judge: (line) => judgeAnalysis(analyzeMatch(line as MatchInput)),
};

/** Everything in the library that reads data from outside. */
export function createTargets(seed: number): Target[] {
  const saves = Object.entries(SUBJECTS).flatMap(([kind, all]) => saveTargets(kind, all, seed));
  return [...saves, rulesTarget, enemyTarget, intentTarget(seed), matchTarget];
}
