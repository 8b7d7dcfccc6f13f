import { Community, explainAttitude, NpcMemory, NpcRules, recall, recallTopics } from 'grudgebook';

// The names of feelings and quotas follow from the rules.
const rules = new NpcRules({
  types: { attack: { feelings: { fear: 20 } }, gift: { quotas: ['daily'] } },
  feelings: { fear: {}, respect: {} },
  quotas: { daily: { count: 1, period: 1 } },
});
rules.feelings satisfies readonly ('fear' | 'respect')[];
// @ts-expect-error a misspelt feeling in a type
new NpcRules({ types: { attack: { feelings: { faer: 20 } } }, feelings: { fear: {} } });
// @ts-expect-error a misspelt quota
new NpcRules({ defaults: { quotas: ['dialy'] }, quotas: { daily: { count: 1, period: 1 } } });
// @ts-expect-error a key that 2.0.0 deleted
new NpcRules({ memory: { evictInto: 'impression' }, pools: { impression: {} } });
// @ts-expect-error the other
new NpcRules({ types: { kill: { evictLast: true } } });

const clock = (): number => 0;
const guard = new NpcMemory({ rules, clock, sensitivity: { fear: 2 } });
guard.getFeeling('fear', 'player') satisfies number;
guard.remember({ type: 'attack', feelings: { respect: -5 }, actor: null });
explainAttitude(guard, { actor: 'player', feeling: 'respect' });
// @ts-expect-error a misspelt feeling
guard.getFeeling('faer');
// @ts-expect-error a misspelt feeling, after a load
NpcMemory.fromJSON(guard.toJSON(), { rules, clock }).getFeeling('faer');
// @ts-expect-error a misspelt feeling in an event
guard.remember({ type: 'attack', feelings: { faer: 5 } });
// @ts-expect-error a misspelt feeling in an explanation
explainAttitude(guard, { feeling: 'faer' });
// @ts-expect-error a misspelt sensitivity
new NpcMemory({ rules, clock, sensitivity: { faer: 2 } });

// Rules read at run time allow any feeling, unless the game says which.
new NpcMemory({ rules: NpcRules.parse('{}') }).getFeeling('anything');
const parsed = new NpcMemory({ rules: NpcRules.parse<'attack', 'fear'>('{}') });
parsed.getFeeling('fear');
// @ts-expect-error not among the feelings given
parsed.getFeeling('respect');
// @ts-expect-error not among the types given
parsed.remember('gift');
// @ts-expect-error not among the feelings given to from
new NpcMemory({ rules: NpcRules.from<'attack', 'fear'>({}) }).getFeeling('respect');

const town = new Community({ rules, clock, member: () => ({ sensitivity: { fear: 2 } }) });
town.getReputation({ actor: 'player', feeling: 'fear' });
// @ts-expect-error a misspelt feeling in a reputation
town.getReputation({ feeling: 'faer' });
// @ts-expect-error a misspelt feeling of a member
town.get('guard').getFeeling('faer');
// @ts-expect-error a misspelt feeling in a deed
town.witness({ type: 'attack', feelings: { faer: 5 } }, []);

// Filters and topics know the types, and the game's data.
recallTopics(guard)[0]!.type satisfies 'attack' | 'gift';
guard.forgive({ where: (memory) => memory.type === 'attack' }, { share: 0.5 });
const looted = new NpcMemory<'steal', { gold: number }>();
recall(looted, { where: (memory) => memory.data!.gold > 3, minStrength: 1 });
// @ts-expect-error a misspelt type to forgive
guard.forgive('atack');
// @ts-expect-error a misspelt type to mark
guard.markMentioned({ type: 'atack' });
// @ts-expect-error a misspelt type among topics
recallTopics(guard, 'atack');
// @ts-expect-error a write to a topic
recallTopics(guard)[0]!.count = 0;

// A filter takes lists, and null for an unknown culprit. A topic's own filter fits every call.
guard.forget({ id: [1, 2], type: ['attack', 'gift'], actor: ['player', null], involving: 'ann' });
guard.markMentioned(recallTopics(guard)[0]!.filter);
// @ts-expect-error a misspelt type in a list
guard.hasMemory(['attack', 'gfit']);
// @ts-expect-error involving takes only names
guard.forget({ involving: null });
// @ts-expect-error an id is a number
guard.forget({ id: '1' });

// Only a recalled memory has a strength, and only a stored one an id.
recall(guard)[0]!.strength satisfies number;
guard.memories[0]!.id satisfies number;
// @ts-expect-error not recalled
void guard.memories[0]!.strength;
// @ts-expect-error not yet stored
new NpcMemory({ appraise: (event) => event.id });

// A community is recalled by the same names.
recall(town, { faction: 'guards', type: 'attack' })[0]!.member satisfies string;
for (const { deed } of recall(town)) town.reveal(deed);
// @ts-expect-error one character has private memories too
recall(guard)[0]!.deed satisfies number;
recallTopics(town)[0]!.type satisfies 'attack' | 'gift';
// @ts-expect-error a misspelt type in a community
recall(town, 'atack');
