import { Community, EventType, explainAttitude, NpcMemory, NpcRules, recall } from 'grudgebook';

const merchant = new NpcMemory();
merchant.remember(EventType.Steal, -3, 'rare herb');
// @ts-expect-error a misspelt type
merchant.remember('stael');
// @ts-expect-error a misspelt type in a filter
recall(merchant, { type: 'stael' });
// @ts-expect-error a misspelt option
new NpcMemory({ evict: 'weakset' });
// @ts-expect-error a write to a memory
merchant.memories[0]!.weight = 0;
// @ts-expect-error a write to the list
merchant.memories.pop();
// @ts-expect-error a write to a reason
explainAttitude(merchant).reasons[0]!.value = 0;

// A game widens the names, and types its data. An interface has no index signature, and is fine.
interface Loot {
  gold: number;
}
const widened = new NpcMemory<EventType | 'insult', Loot>({
  appraise: (event) => event.data?.gold ?? null,
  rules: new NpcRules({ defaults: { weight: 2 } }),
});
widened.remember({ type: 'insult', data: { gold: 3 } });
// @ts-expect-error data of the wrong shape
widened.remember({ type: 'insult', data: { gold: 'three' } });
recall(widened)[0]!.data!.gold satisfies number;

// The names follow from the rules, also beside a callback.
const rules = new NpcRules({
  types: { insult: { weight: -15 }, chat: { pool: 'friendship' } },
  pools: { friendship: {} },
});
const ruled = new NpcMemory({ rules, appraise: (event) => (event.type === 'chat' ? null : 1) });
ruled.remember('insult');
// @ts-expect-error not in the rules
ruled.remember('steal');
// @ts-expect-error not in the rules, after a load
NpcMemory.fromJSON(ruled.toJSON(), { rules }).hasMemory('steal');
// @ts-expect-error a misspelt pool
new NpcRules({ types: { chat: { pool: 'freindship' } }, pools: { friendship: {} } });
// @ts-expect-error a misspelt key
new NpcRules({ defaults: { fade: { halflife: 3 } } });
// @ts-expect-error rules data in place of rules
new NpcMemory({ rules: { types: {} } });

// Rules read at run time allow any name, unless the game says which.
new NpcMemory({ rules: NpcRules.parse('{}') }).remember('anything');
new NpcMemory<EventType>({ rules: NpcRules.parse('{}') }).remember('steal');
// @ts-expect-error not among the names given
new NpcMemory({ rules: NpcRules.parse<'insult'>('{}') }).remember('steal');

const town = new Community({ rules, member: () => ({ appraise: (event) => event.weight }) });
town.add('guard').remember('chat');
town.witness({ type: 'insult' }, ['guard']);
// @ts-expect-error not in the rules
town.witness({ type: 'steal' }, ['guard']);
// @ts-expect-error a write to a telling
town.gossip()[0]!.to = 'guard';
