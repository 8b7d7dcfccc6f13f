import { throughJson } from './dice.js';
import { TownLife } from './town-life.js';

const LONG_NAME = 'x'.repeat(257);

const BAD_EVENTS = {
  'no type': {},
  'an empty type': { type: '' },
  'an unlisted type': { type: 'stael' },
  'a weight as text': { type: 'steal', weight: '3' },
  'a weight of NaN': { type: 'steal', weight: NaN },
  'too great a weight': { type: 'steal', weight: -100_001 },
  'a numeric actor': { type: 'steal', actor: 7 },
  'too long an actor': { type: 'steal', actor: LONG_NAME },
  'an empty target': { type: 'steal', target: '' },
  'an endless timestamp': { type: 'steal', timestamp: Infinity },
  'too long a context': { type: 'steal', context: 'x'.repeat(10_001) },
  'data that is no JSON': { type: 'steal', data: { open() {} } },
  'a misspelt key': { type: 'steal', acter: 'player' },
  'a number': 2,
};

const BAD_OPTIONS = {
  'no room': { maxMemories: 0 },
  'too much room': { maxMemories: 10_001 },
  'room as text': { maxMemories: '5' },
  'half a memory for each actor': { maxMemoriesPerActor: 1.5 },
  'no actors': { maxActors: 0 },
  'a misspelt eviction': { evict: 'weakset' },
  'a baseline of NaN': { baseline: NaN },
  'a number for a clock': { clock: 3 },
  'a number for appraise': { appraise: 3 },
  'a misspelt key': { maxMemorys: 5 },
};

const BAD_RULES = {
  'nothing at all': undefined,
  'a misspelt key': { types: { insult: { fade: { halflife: 3 } } } },
  'two fades': { defaults: { fade: { halfLife: 3, rate: 1 } } },
  'a hold past its duration': { defaults: { fade: { hold: 5, duration: 3 } } },
  'an unlisted pool': { types: { chat: { pool: 'freindship' } }, pools: { friendship: {} } },
  'a pooled stack': { types: { chat: { pool: 'pals', stack: {} } }, pools: { pals: {} } },
  'limits without 0': { pools: { pals: { min: 1, max: -1 } } },
  'several mistakes': { defaults: { weight: '1', cooldown: -1, hearsay: { retention: 2 } } },
};

/** Refuses each `action`, labelled by its key. */
export function refuseAll(play, actions) {
  for (const [label, action] of Object.entries(actions)) play.refuse(label, action);
}

export function refuseBadSaves(play, name, collector) {
  const save = throughJson(collector);
  refuseAll(play, {
    [`${name}.restore(null)`]: () => collector.restore(null),
    [`${name}.restore(unparsed text)`]: () => collector.restore(JSON.stringify(save)),
    [`${name}.restore(another kind)`]: () => collector.restore({ ...save, kind: 'Chest' }),
    [`${name}.restore(a newer version)`]: () => collector.restore({ ...save, version: 999 }),
  });
}

// Only input that no later release means to accept. Each program ends by showing nothing changed.
export const REFUSAL_PROGRAMS = {
  'refusals-of-a-town'(play) {
    const { Community, NpcMemory, createBands, explainAttitude, recall } = play.library;
    const life = new TownLife(play, 'refusals', 'mixed');
    life.found();
    for (let deed = 0; deed < 12; deed++) life.witness();
    const { town } = life;
    const npc = town.get('ann');
    for (const [label, event] of Object.entries(BAD_EVENTS)) {
      play.refuse(`remember(${label})`, () => npc.remember(event));
      play.refuse(`canRemember(${label})`, () => npc.canRemember(event));
      play.refuse(`witness(${label})`, () => town.witness(event, ['ann']));
    }
    for (const [label, options] of Object.entries(BAD_OPTIONS)) {
      play.refuse(`new NpcMemory(${label})`, () => new NpcMemory(options));
      play.refuse(`a member with ${label}`, () =>
        new Community({ member: () => options }).add('a'),
      );
    }
    const steal = { type: 'steal' };
    const twoBands = (...limits) => limits.map((under) => ({ under, value: under }));
    refuseAll(play, {
      'a weight beside an event': () => npc.remember(steal, -3),
      'a numeric context': () => npc.remember('steal', -3, 4),
      'a misspelt query': () => npc.getAttitude({ acter: 'player' }),
      'a time of NaN': () => npc.getDisposition({ at: NaN }),
      'a misspelt filter': () => npc.forget({ tipe: 'steal' }),
      'forgetting with no filter': () => npc.forget(),
      'an unknown source': () => npc.countMemories({ source: 'dreamt' }),
      'forgetting no actor': () => npc.forgetActor(),
      'assigning no room': () => (npc.maxMemories = 0),
      'a negative limit': () => recall(npc, { limit: -1 }),
      'explaining a plain object': () => explainAttitude({}),
      'bands that fall': () => createBands(twoBands(5, -5), 0),
      'the band of NaN': () => createBands(twoBands(-5, 5), 0)(NaN),
      'fading rules with no clock': () => new NpcMemory({ rules: life.book.rules }),
      'pools with no rules': () => NpcMemory.fromJSON(pooledSave(life)),
      "a member's own restore": () => npc.restore(throughJson(npc)),
      'no deeds': () => new Community({ maxDeeds: 0 }),
      'a member twice': () => town.add('ann'),
      'a numeric id': () => town.add(7),
      'a faction as text': () => town.add('zed', { factions: 'guards' }),
      'an empty faction': () => town.setFactions('ann', ['guards', '']),
      'getting a stranger': () => town.get('zed'),
      'a tie to a stranger': () => town.connect('ann', 'zed'),
      'a tie to oneself': () => town.connect('ann', 'ann'),
      'too much trust': () => town.connect('ann', 'bob', 1.5),
      'one way as text': () => town.disconnect('ann', 'bob', { oneWay: 'yes' }),
      'a stranger among witnesses': () => town.witness(steal, ['ann', 'zed']),
      'witnesses as text': () => town.witness(steal, 'ann'),
      'telling a stranger': () => town.tell('ann', 'zed'),
      'retracting text': () => town.retract('1'),
      'half a deed': () => town.whoKnows(1.5),
      'a misspelt faction key': () => town.getReputation({ factoin: 'guards' }),
    });
    refuseBadSaves(play, 'town', town);
    refuseBadSaves(play, 'npc', new NpcMemory());
    life.surveyAll();
    life.witness();
  },

  'refusals-of-callbacks'(play) {
    class Fault extends Error {}
    let mischief = {};
    /** A callback that behaves, until it is given mischief to do. */
    const unless = (name, usual) => (given) => (mischief[name] ?? usual)(given);
    const town = new play.library.Community({
      clock: unless('clock', () => 0),
      willTell: unless('willTell', () => true),
      member: (id) => (id === 'cy' ? { appraise: unless('appraise', (it) => it.weight) } : {}),
    });
    for (const id of ['ann', 'bob', 'cy']) town.add(id);
    for (const id of ['bob', 'cy']) town.connect('ann', id);
    town.witness({ type: 'steal', weight: -8 }, ['ann']);
    const faults = {
      throws: () => {
        throw new Fault();
      },
      'returns text': () => 'yes',
      'returns nothing': () => undefined,
      'changes the town': () => town.remove('bob'),
    };
    for (const name of ['clock', 'willTell', 'appraise']) {
      for (const [label, fault] of Object.entries(faults)) {
        mischief = { [name]: fault };
        play.refuse(`gossip, when ${name} ${label}`, () => town.gossip());
        if (name === 'willTell') continue;
        const witness = () => town.witness({ type: 'help' }, ['bob', 'cy']);
        play.refuse(`witness, when ${name} ${label}`, witness);
      }
    }
    mischief = {};
    play.call('town', town, 'gossip');
    play.call('town', town, 'witness', { type: 'gift' }, []);
    for (const id of town.getMembers()) play.ask(`${id}.memories`, () => town.get(id).memories);
  },

  'refusals-of-rules'(play) {
    const { NpcRules } = play.library;
    const paths = (error) => [error.constructor.name, ...error.mistakes.map(({ path }) => path)];
    for (const [label, data] of Object.entries(BAD_RULES)) {
      play.refuse(`NpcRules.from(${label})`, () => NpcRules.from(data), paths);
    }
    for (const text of ['', '{ "types": {}, }', '// no\n{}', '{ "types": {}, "types": {} }']) {
      play.refuse(`NpcRules.parse(${JSON.stringify(text)})`, () => NpcRules.parse(text));
    }
    play.refuse('the weight of an unlisted type', () => new NpcRules({ types: {} }).weightOf('a'));
  },
};

function pooledSave({ play, book, clock }) {
  const npc = new play.library.NpcMemory({ rules: book.rules, clock });
  npc.remember('chat');
  return throughJson(npc);
}
