// A save leaves out what repeats or can be worked out, and loses nothing by that.
import { Community } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { throughLossyStore } from '../support/lossy-store.js';
import { scribbleOn, throughJson } from '../support/saves.js';
import { killing, minecraft, theft, village } from './support.js';

const reload = ({ town, options }) => Community.fromJSON(throughLossyStore(town), options);
const minds = (town) => town.getMembers().map((id) => town.get(id).toJSON());
const savedMemories = (town) => town.toJSON().members.map(({ memories }) => memories);

describe('a save writes once', () => {
  test('what a crowd saw', () => {
    const { town } = village('a b c');
    const deed = town.witness(theft, ['a', 'b', 'c']);
    const FIRST_COPY = 0;
    expect(savedMemories(town)).toEqual([[[deed, -10]], [FIRST_COPY], [FIRST_COPY]]);
  });

  test('what one teller told in separate conversations', () => {
    const { town } = village('a b c d');
    town.witness(theft, ['a']);
    for (const id of 'bcd') town.tell('a', id);
    const SECOND_COPY = 1;
    expect(savedMemories(town).slice(2)).toEqual([[SECOND_COPY], [SECOND_COPY]]);
  });

  test('the name of a member, however often it is the teller', () => {
    const { town } = village('a');
    town.add('crier');
    for (let day = 0; day < 3; day++) town.witness(theft, ['crier']);
    town.tell('crier', 'a');
    expect(JSON.stringify(town).match(/crier/g)).toHaveLength(1);
  });

  test('the factions of a target who is still in them', () => {
    const { town } = village('a b');
    town.setFactions('b', ['guild', 'choir']);
    town.witness({ ...theft, target: 'b' }, ['a']);
    expect(JSON.stringify(town).match(/guild/g)).toHaveLength(1);
  });

  test('each weight that members have had, whomever they blame', () => {
    const { town } = village('a b c');
    town.witness(theft, ['a', { id: 'b', actor: 'beggar' }, 'c']);
    expect(town.toJSON().deeds[0].had.map(([weight]) => weight)).toEqual([-10]);
  });
});

test.each([
  { rumour: 'halves at each hop', event: theft, rules: undefined },
  { rumour: 'loses 50 at each hop', event: killing, rules: minecraft },
])('a save lists no credences for a rumour that $rumour', ({ event, rules }) => {
  const { town, rounds } = village('a-b-c', rules);
  town.witness(event, ['a']);
  expect(rounds(2)).toEqual([1, 1]);
  expect(town.toJSON().deeds[0]).not.toHaveProperty('credences');
});

test('a save lists no credences for a witness to whom a deed is nothing', () => {
  const more = { member: (id) => ({ appraise: ({ weight }) => (id === 'c' ? weight : 0) }) };
  const { town } = village('a c', undefined, more);
  town.witness(theft, ['a', 'c']);
  expect(town.toJSON().deeds[0]).not.toHaveProperty('credences');
});

test('a save tells a witness from one who only heard, whoever learnt of the deed first', () => {
  const scene = village('a b c d');
  const deed = scene.town.witness(theft, []);
  for (const id of 'ac') scene.town.inform(deed, [id], { from: 'crier', trust: 0.5 });
  for (const id of 'bd') scene.town.inform(deed, [id]);
  const town = reload(scene);
  town.inform(deed, [...'abcd'], { actor: 'beggar', from: 'hero' });
  expect(town.whoBlames(deed, 'beggar')).toEqual(['a', 'c']);
});

describe('two copies of one weight from one teller stay apart in a save if they differ in', () => {
  test.each([
    {
      difference: 'credence',
      more: { member: (id) => ({ appraise: ({ weight }) => (id === 'b' ? 2 * weight : weight) }) },
      play({ town }) {
        town.connect('c', 'a', 1);
        town.connect('c', 'b', 0.5);
        town.witness(theft, ['c']);
        town.gossip();
      },
    },
    {
      difference: 'hops',
      rules: { defaults: { hearsay: { retention: 1 } } },
      play({ town }) {
        const deed = town.witness(theft, ['d']);
        town.tell('d', 'c');
        town.tell('c', 'a');
        town.inform(deed, ['c']);
        town.tell('c', 'b');
      },
    },
    {
      difference: 'exaggeration',
      more: { member: () => ({ appraise: () => -10 }) },
      play: ({ town }) => town.witness(theft, ['a', { id: 'b', exaggeration: 2 }]),
    },
    {
      difference: 'how much is forgiven',
      play({ town }) {
        town.witness(theft, ['a', 'b']);
        town.get('b').forgive('steal', { share: 0.5 });
      },
    },
    {
      difference: 'how far they would travel on',
      rules: { defaults: { feelings: { fear: 1 } }, feelings: { fear: {} } },
      more: { care: (id) => (id === 'a' ? 0 : 1), member: () => ({ appraise: () => 0 }) },
      play: ({ town }) => town.witness({ ...theft, target: 'd' }, ['a', 'b']),
    },
    {
      difference: 'when they were learnt on a clock that was set back',
      play({ town, world }) {
        world.now = 9;
        const deed = town.witness(theft, []);
        world.now = 1;
        town.inform(deed, ['a']);
        world.now = 2;
        town.inform(deed, ['b']);
      },
    },
  ])('$difference', ({ rules, more, play }) => {
    const scene = village('a b c d', rules, more);
    play(scene);
    const [a, b] = minds(scene.town).map(({ memories }) => memories[0]);
    expect([b.weight, b.toldBy]).toEqual([a.weight, a.toldBy]);
    expect(b).not.toEqual(a);
    expect(minds(reload(scene))).toEqual(minds(scene.town));
  });
});

test('a witness whose copy a patch kept out of its pool comes back from a save as it was', () => {
  const scene = village('a b', minecraft);
  const deed = scene.town.witness(killing, ['a']);
  const { options } = village('a', { types: { kill: { weight: -125 } }, pools: minecraft.pools });
  const town = Community.fromJSON(throughJson(scene.town), options);
  town.inform(deed, ['b']);
  expect(minds(town).map(({ memories }) => memories[0].pool)).toEqual(['dread', undefined]);
  expect(minds(reload({ town, options }))).toEqual(minds(town));
});

test('a save remembers that a victim had not yet joined the guild', () => {
  const scene = village('a b c', { care: { factions: { monks: { guild: 3 } } } });
  scene.town.setFactions('b', ['monks']);
  const deed = scene.town.witness({ ...theft, target: 'c' }, ['a']);
  scene.town.setFactions('c', ['guild']);
  const town = reload(scene);
  town.inform(deed, ['b']);
  expect(town.get('b').getAttitude('hero')).toBe(-10);
});

test('a save keeps the note of a rumour that was too faint to believe', () => {
  const asked = [];
  const care = (member) => void asked.push(member);
  const scene = village('a b', minecraft, { care });
  scene.town.connect('a', 'b', 0.1);
  scene.town.witness({ ...killing, target: 'cat' }, ['a']);
  expect(scene.town.tell('a', 'b')).toEqual([]);
  const town = reload(scene);
  town.connect('a', 'b', 1);
  expect(town.tell('a', 'b')).toHaveLength(1);
  expect(asked).toEqual(['a', 'b']);
});

test('a save can be edited without touching the town', () => {
  const { town } = village('a-b');
  town.setFactions('b', ['guild']);
  town.witness({ ...theft, target: 'b' }, ['a']);
  town.setFactions('b', ['monks']);
  const before = throughJson(town);
  scribbleOn(town.toJSON());
  expect(town.toJSON()).toEqual(before);
});
