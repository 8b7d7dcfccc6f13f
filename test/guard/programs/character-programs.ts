import { CharacterLife } from './character-life.js';
import { createDice, throughJson } from './dice.js';
import { openRulebook, RULEBOOKS } from './rulebooks.js';
import { CHARACTERS } from './scene.js';

const programs = {};
export { programs as CHARACTER_PROGRAMS };

const characters = Object.keys(CHARACTERS);

// Under each set of rules, every kind of character lives a while.
for (const rulebook of RULEBOOKS) {
  programs[`npc-${rulebook}`] = (play) => {
    characters.forEach((character, place) => {
      const life = new CharacterLife(play, rulebook + character, rulebook, character);
      life.datesAhead = place % 3 === 1;
      // Negative time, and a clock as large as epoch milliseconds.
      life.wait([0, -20, 0, 1.7e12][place % 4]);
      life.live(150);
      life.surveyAll();
    });
  };
}

programs['npc-patches'] = (play) => {
  for (const character of ['plain', 'brooding', 'fair']) {
    const life = new CharacterLife(play, `patches ${character}`, 'mixed', character);
    for (const patch of ['trimmed', 'mixed', 'rebalanced', 'mixed']) {
      life.live(60);
      life.loadUnder(patch);
    }
  }
};

// The commonest use: no options, and the short form into a full memory.
programs['npc-short-form'] = (play) => {
  const dice = createDice('short form');
  let npc = new play.library.NpcMemory();
  const types = Object.values(play.library.EventType);
  const weights = [undefined, -100_000, -3, -0.3, 0, 0.1, 0.2, 0.0000005, 0.0000015, 7, 100_000];
  const remember = (...context) => {
    play.call('npc', npc, 'remember', dice.pick(types), dice.pick(weights), ...context);
    play.call('npc', npc, 'getAttitude');
  };
  const quiet = [
    [30, remember],
    [2, () => play.call('npc', npc, 'getDisposition')],
    [2, () => play.call('npc', npc, 'hasMemory', dice.pick(types))],
    [1, () => play.call('npc', npc, 'forgetOldest')],
  ];
  dice.act(150, quiet);
  play.ask('npc.memories', () => npc.memories);
  const dated = () => ({ type: 'gift', actor: 'bard', timestamp: dice.pick([-1, 0, 3]) });
  dice.act(250, [
    ...quiet,
    [5, () => remember('a remark')],
    [2, () => play.call('npc', npc, 'remember', dated())],
    [1, () => play.ask('npc.memories', () => npc.memories)],
    [1, () => play.ask('npc.maxMemories = some', () => (npc.maxMemories = 1 + dice.below(9)))],
    [1, () => (npc = play.library.NpcMemory.fromJSON(throughJson(npc)))],
  ]);
};

// Writes after the clock has gone back, with room for them all, so that none evicts.
programs['npc-rewound-clock'] = (play) => {
  for (const rulebook of ['one-half-life', 'fades', 'cooldowns', 'stardew-valley', 'open-pools']) {
    const life = new CharacterLife(play, `rewound ${rulebook}`, rulebook, 'plain');
    life.resize('npc', life.npc, 100);
    life.dice.act(90, [
      [8, () => life.remember('npc', life.npc)],
      [8, () => life.read('npc', life.npc)],
      [4, () => life.wait()],
      [1, () => life.wait(-3)],
      [1, () => life.load()],
    ]);
    life.surveyAll();
  }
};

// More than a hundred memories, in one stack and under one half-life.
programs['npc-long-memory'] = (play) => {
  for (const [rulebook, type] of [
    ['stacks', 'praise'],
    ['one-half-life', 'help'],
  ]) {
    const life = new CharacterLife(play, `long ${rulebook}`, rulebook, 'plain');
    life.resize('npc', life.npc, 130);
    for (let count = 0; count < 200; count++) {
      const weight = life.dice.below(21) - 8;
      play.call('npc', life.npc, 'remember', { type, weight, actor: 'player' });
      life.day += 0.25;
      if (count % 10 === 0) life.askAttitude('npc', life.npc, life.query());
    }
    life.load();
    life.askAttitude('npc', life.npc);
  }
};

programs['npc-rules-and-bands'] = (play) => {
  const { NpcRules, createBands } = play.library;
  for (const name of [...RULEBOOKS.slice(1), 'trimmed']) {
    const { rules, types } = openRulebook(play, name);
    const data = play.call(name, rules, 'toJSON');
    play.call(`${name}, read back,`, NpcRules.from(throughJson(rules)), 'toJSON');
    play.call(`${name}, built,`, new NpcRules(data), 'toJSON');
    for (const type of types) play.call(name, rules, 'weightOf', type);
    for (const type of ['steal', 'Steal', 'toString', '', 7, null]) {
      play.call(name, rules, 'hasType', type);
    }
  }
  play.call('no data', new NpcRules(), 'weightOf', 'steal');
  play.call('a file from Windows', NpcRules.parse('\uFEFF{\r\n\t"types": {}\r\n}'), 'toJSON');

  const bands = [-25, 0, 0.5].map((under) => ({ under, value: `under ${under}` }));
  const bandOf = createBands(bands, null);
  for (const attitude of [-1e9, -25.000001, -25, -0.000001, 0, 0.5, 1e9]) {
    play.ask(`the band of ${attitude}`, () => bandOf(attitude));
  }
  play.ask('the band among none', () => createBands([], 'any')(3));
};

/** Each is played under `rulebook`, then under `patch`, and saved. It is loaded under both. */
const SAVES = {
  'npc-no-rules': { rulebook: 'no-rules', character: 'fair' },
  'npc-assigned-capacity': { rulebook: 'one-half-life', character: 'forgetful', assigned: 12 },
  'npc-stacks': { rulebook: 'stacks', character: 'brooding' },
  'npc-pools-and-cooldowns': { rulebook: 'mixed', character: 'plain' },
  'npc-dropped-rules': { rulebook: 'mixed', character: 'plain', patch: 'trimmed' },
  'npc-starter': { rulebook: 'starter', character: 'picky' },
  'npc-stardew-valley': { rulebook: 'stardew-valley', character: 'biased' },
};

for (const [name, { rulebook, character, assigned, patch }] of Object.entries(SAVES)) {
  programs[`save-${name}`] = (play) => {
    let past;
    const save = play.oldSave(name, (before) => {
      past = new CharacterLife(before, `before ${name}`, rulebook, character);
      const live = (actions) =>
        past.dice.act(actions, [
          [6, () => past.remember('npc', past.npc)],
          [1, () => past.wait()],
        ]);
      if (assigned) past.resize('npc', past.npc, assigned);
      live(120);
      if (patch) past.loadUnder(patch);
      live(10);
      return past.npc;
    });
    const day = play.settle('the day of the save', () => past.day);
    // The second load gives no capacities, so it has to take them from the save.
    for (const [book, kind] of [
      [patch ?? rulebook, character],
      [rulebook, 'plain'],
    ]) {
      const life = new CharacterLife(play, `after ${name} ${kind}`, book, kind);
      life.wait(day);
      life.load(save);
      life.surveyAll();
      life.live(60);
      life.surveyAll();
    }
  };
}
