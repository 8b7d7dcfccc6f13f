import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { AttitudeWatcher, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { village } from '../community/support.js';
import { living } from '../rules/support.js';
import { countWork } from '../support/count-work.js';
import { throughLossyStore } from '../support/lossy-store.js';
import { damaged, expectRefusal } from '../support/refusals.js';
import { isDeeplyFrozen, throughJson } from '../support/saves.js';

const LINES = {
  actors: ['hero'],
  bands: [
    { under: -25, value: 'hostile' },
    { under: 25, value: 'neutral' },
  ],
  otherwise: 'friendly',
  margin: 5,
};
const attack = { type: 'attack', weight: -60, actor: 'hero' };
const turned = (member, from, to, actor = 'hero') => ({ member, actor, from, to });

function watched(map, data?, lines = {}, more?) {
  const scene = village(map, data, more);
  const options = { watch: scene.town, ...LINES, ...lines };
  return { ...scene, options, watcher: new AttitudeWatcher(options) };
}

/** A town in which the watcher has reported that a is hostile. */
function angered(map = 'a', data?, lines?) {
  const scene = watched(map, data, lines);
  const calm = scene.town.toJSON();
  scene.town.witness(attack, ['a']);
  expect(scene.watcher.poll()).toEqual([turned('a', 'neutral', 'hostile')]);
  return { ...scene, calm };
}

describe('poll', () => {
  test('lists a change once', () => expect(angered().watcher.poll()).toEqual([]));

  test('lists by member and then actor, deeply frozen', () => {
    const { town, watcher } = watched('b a', undefined, { actors: ['rival', 'hero', 'hero'] });
    town.witness({ ...attack, actor: 'rival' }, ['b', 'a']);
    town.witness(attack, ['b']);
    const changes = watcher.poll();
    expect(changes.map(({ member, actor }) => `${member} ${actor}`)).toEqual([
      'a rival',
      'b hero',
      'b rival',
    ]);
    expect(isDeeplyFrozen(changes)).toBe(true);
  });

  test('lists what gossip did', () => {
    const { town, watcher } = angered('a-b');
    town.gossip();
    expect(watcher.poll()).toEqual([turned('b', 'neutral', 'hostile')]);
  });

  test.each([
    { cause: 'a pardon', calmDown: ({ town }) => town.forgive('attack') },
    { cause: "a member's forgiving", calmDown: ({ town }) => town.get('a').forgive('attack') },
    { cause: 'a retraction', calmDown: ({ town }) => town.retract(1) },
    { cause: 'a new culprit', calmDown: ({ town }) => town.reveal(1, { actor: 'beggar' }) },
    { cause: 'forgetting', calmDown: ({ town }) => town.get('a').forgetActor('hero') },
    {
      cause: 'a private gift',
      calmDown: ({ town }) => town.get('a').remember({ ...attack, weight: 60 }),
    },
    { cause: 'a fade', calmDown: ({ world }) => (world.now = 2) },
    { cause: 'a load', calmDown: ({ town, calm }) => town.restore(calm) },
  ])('lists what $cause did', ({ calmDown }) => {
    const scene = angered('a', { defaults: { fade: { halfLife: 1 } } });
    calmDown(scene);
    expect(scene.watcher.poll()).toEqual([turned('a', 'hostile', 'neutral')]);
  });

  test('lists what a rewind did', () => {
    const { world, watcher } = angered('a', { defaults: { fade: { duration: 1 } } });
    world.now = 2;
    watcher.poll();
    world.now = 0;
    expect(watcher.poll()).toEqual([turned('a', 'neutral', 'hostile')]);
  });

  test('lists a leap over a band as one change', () => {
    const { town, watcher } = angered();
    town.witness({ ...attack, weight: 100 }, ['a']);
    expect(watcher.poll()).toEqual([turned('a', 'hostile', 'friendly')]);
  });

  test('lists nothing that was undone between two polls', () => {
    const { town, watcher } = watched('a');
    town.retract(town.witness(attack, ['a']));
    expect(watcher.poll()).toEqual([]);
  });

  test('misses nothing while another watcher polls far more often', () => {
    const { town, watcher, options } = watched('a b');
    const eager = new AttitudeWatcher(options);
    town.witness(attack, ['a']);
    for (let frame = 0; frame < 100; frame++) {
      town.get('b').remember('talk');
      eager.poll();
    }
    expect(watcher.poll()).toEqual([turned('a', 'neutral', 'hostile')]);
  });

  test('lists a fade on time after many polls that each moved it', () => {
    const { town, world, watcher } = angered('a b', { defaults: { fade: { rate: 1 } } });
    for (let apologies = 0; apologies < 40; apologies++) {
      town.get('a').forgive({ deed: 1 }, { share: 0.001 });
      watcher.poll();
    }
    const changesAt = (time) => ((world.now = time), watcher.poll().length);
    // About 4% is forgiven, so -60 + 39.2 now reads as -20.
    expect([39.1, 39.3].map(changesAt)).toEqual([0, 1]);
  });

  test('loses nothing to a clock that throws', () => {
    const { town, world, watcher } = watched('a', { defaults: { fade: { rate: 1 } } });
    town.witness(attack, ['a']);
    world.now = NaN;
    expectRefusal(() => watcher.poll(), RangeError, 'clock');
    world.now = 0;
    expect(watcher.poll()).toHaveLength(1);
  });
});

describe('the margin', () => {
  test.each([
    { margin: 5, path: [-25], band: 'neutral' },
    { margin: 5, path: [-25.000001], band: 'hostile' },
    { margin: 5, path: [-30, -20.000001], band: 'hostile' },
    { margin: 5, path: [-30, -20], band: 'neutral' },
    { margin: 5, path: [25], band: 'friendly' },
    { margin: 5, path: [25, 20], band: 'friendly' },
    { margin: 5, path: [25, 19.999999], band: 'neutral' },
    { margin: undefined, path: [-30, -25], band: 'neutral' },
    { margin: 99, path: [-30, -0.000001], band: 'hostile' },
    { margin: 99, path: [-30, 0], band: 'neutral' },
    { margin: 99, path: [30, 0.000001], band: 'friendly' },
    { margin: 99, path: [30, 0], band: 'neutral' },
  ])('of $margin leaves $path $band', ({ margin, path, band }) => {
    const npc = new NpcMemory({ maxMemories: 1 });
    const watcher = new AttitudeWatcher({ watch: npc, ...LINES, margin });
    for (const weight of path) {
      npc.remember({ ...attack, weight });
      watcher.poll();
    }
    expect(watcher.get({ actor: 'hero' })).toBe(band);
  });

  test('ends a fading hostility at the very time that it reaches -20', () => {
    const { world, watcher } = angered('a', { defaults: { fade: { rate: 10 } } });
    const changesAt = (time) => ((world.now = time), watcher.poll().length);
    expect([3.5, 3.999999, 4].map(changesAt)).toEqual([0, 0, 1]);
  });
});

test.each([
  { under: 0.0000004, attitude: 0, band: 'under' },
  { under: 0.1 + 0.2, attitude: 0.3, band: 'under' },
  { under: 0.3, attitude: 0.3, band: 'over' },
  { under: 1e300, attitude: 1e9, band: 'under' },
])('$attitude is $band an edge of $under, as for createBands', ({ under, attitude, band }) => {
  const watch = new NpcMemory({ baseline: attitude });
  const bands = [{ under, value: 'under' }];
  expect(new AttitudeWatcher({ watch, bands, otherwise: 'over' }).get()).toBe(band);
});

describe('where it starts', () => {
  test('from the bands as they are', () => {
    const watcher = new AttitudeWatcher(angered().options);
    expect([watcher.poll(), watcher.get({ member: 'a', actor: 'hero' })]).toEqual([[], 'hostile']);
  });

  test("from its baseline's for a member who is added later", () => {
    const { town, watcher } = watched('a', undefined, {}, { member: () => ({ baseline: 30 }) });
    town.add('b').remember(attack);
    expect(watcher.get({ member: 'b', actor: 'hero' })).toBe('friendly');
    expect(watcher.poll()).toEqual([turned('b', 'friendly', 'hostile')]);
  });

  test('get is as of the last poll', () => {
    const { town, watcher } = angered();
    town.retract(1);
    expect(watcher.get({ member: 'a', actor: 'hero' })).toBe('hostile');
  });

  test('a member who leaves is dropped without a change', () => {
    const { town, watcher } = angered();
    town.remove('a');
    expect([watcher.poll(), watcher.toJSON().members]).toEqual([[], []]);
  });
});

describe('it can watch', () => {
  test('one character, and then there is no member', () => {
    const { npc } = living({});
    const watcher = new AttitudeWatcher({ watch: npc, ...LINES });
    npc.remember(attack);
    expect(watcher.poll()).toStrictEqual([{ actor: 'hero', from: 'neutral', to: 'hostile' }]);
  });

  test('one character through its load', () => {
    const [npc, other] = [new NpcMemory(), new NpcMemory()];
    const watcher = new AttitudeWatcher({ watch: npc, ...LINES });
    other.remember(attack);
    npc.restore(other.toJSON());
    expect([watcher.poll().length, watcher.poll().length]).toEqual([1, 0]);
  });

  test("one character with a town's save, whose members it drops", () => {
    const options = { watch: new NpcMemory(), ...LINES };
    const watcher = AttitudeWatcher.fromJSON(angered().watcher.toJSON(), options);
    expect([watcher.poll(), watcher.get({ actor: 'hero' })]).toEqual([[], 'neutral']);
  });

  test('everyone together, and then there is no actor', () => {
    const { town, watcher } = watched('a', undefined, { actors: undefined });
    town.witness({ ...attack, actor: 'rival' }, ['a']);
    expect(watcher.poll()).toStrictEqual([{ member: 'a', from: 'neutral', to: 'hostile' }]);
  });

  test("a feeling, which knows nothing of the attitude's limits", () => {
    const { npc, world } = living({
      defaults: { feelings: { fear: 40 } },
      feelings: { fear: { fade: { halfLife: 1 } } },
      attitude: { min: 30, max: 30, baseline: 30 },
    });
    const bands = [{ under: 25, value: 'calm' }];
    const watcher = new AttitudeWatcher({
      watch: npc,
      feeling: 'fear',
      bands,
      otherwise: 'afraid',
    });
    npc.remember(attack);
    const changesOn = (day) => ((world.now = day), watcher.poll().map(({ to }) => to));
    expect([0, 1].map(changesOn)).toEqual([['afraid'], ['calm']]);
  });
});

describe('the cost of a poll', () => {
  function crowd(size) {
    const { town, world, options } = watched('a', { defaults: { fade: { halfLife: 10 } } });
    for (let number = 1; number < size; number++) town.add(`member ${number}`);
    town.witness(attack, town.getMembers());
    return { town, world, watcher: new AttitudeWatcher(options) };
  }

  test('is nothing while grudges fade within their band', () => {
    const { town, world, watcher } = crowd(200);
    // A far forecast displaces each kept sum, so that any reading now shows as work.
    world.now = 5;
    for (const id of town.getMembers()) town.get(id).getAttitude({ actor: 'hero', at: 1000 });
    expect(countWork(() => watcher.poll())).toBe(0);
    expect(countWork(() => town.getReputation({ actor: 'hero' }))).toBeGreaterThan(200);
  });

  test("follows what changed, not the town's size", () => {
    const [small, large] = [10, 200].map((size) => {
      const { town, watcher } = crowd(size);
      town.get('a').forgive('attack');
      for (const id of town.getMembers()) town.get(id).getAttitude({ actor: 'hero', at: 1000 });
      return countWork(() => watcher.poll());
    });
    expect(large).toBe(small);
  });
});

test('a town does not keep a discarded watcher alive', async () => {
  setFlagsFromString('--expose-gc');
  const { town } = village('a');
  const discarded = (() => {
    const otherwise = {};
    new AttitudeWatcher({ watch: town, bands: [], otherwise }).poll();
    return new WeakRef(otherwise);
  })();
  await new Promise(setImmediate);
  runInNewContext('gc')();
  expect([discarded.deref(), town.size]).toEqual([undefined, 1]);
});

describe('a save', () => {
  const reload = ({ watcher, options }, patch = {}) =>
    AttitudeWatcher.fromJSON(throughJson(watcher), { ...options, ...patch });

  test('repeats no change', () => expect(reload(angered()).poll()).toEqual([]));

  test('loses no change that had not been polled', () => {
    const scene = angered();
    scene.town.retract(1);
    expect(reload(scene).poll()).toEqual([turned('a', 'hostile', 'neutral')]);
  });

  test('keeps a band that only the margin holds', () => {
    const scene = angered();
    scene.town.witness({ ...attack, weight: 38 }, ['a']);
    const loaded = reload(scene);
    expect([loaded.poll(), loaded.get({ member: 'a', actor: 'hero' })]).toEqual([[], 'hostile']);
  });

  test('takes an edge that a patch moved as a change', () => {
    const bands = [{ ...LINES.bands[0], under: -90 }, LINES.bands[1]];
    expect(reload(angered(), { bands }).poll()).toEqual([turned('a', 'hostile', 'neutral')]);
  });

  test('starts from the present under another number of bands', () => {
    const scene = angered('a b');
    scene.town.remove('b');
    const loaded = reload(scene, { bands: [{ under: -90, value: 'murderous' }, ...LINES.bands] });
    expect([loaded.poll(), loaded.get({ member: 'a', actor: 'hero' })]).toEqual([[], 'hostile']);
  });

  test('starts from the present for an actor that is new', () => {
    const scene = angered();
    scene.town.witness({ ...attack, actor: 'ann' }, ['a']);
    expect(reload(scene, { actors: ['ann', 'hero'] }).poll()).toEqual([]);
  });

  test('may come from a store that drops empty lists', () => {
    const options = { watch: village('a').town, actors: [], bands: [], otherwise: 'calm' };
    options.watch.remove('a');
    const save = new AttitudeWatcher(options).toJSON();
    expect(AttitudeWatcher.fromJSON(throughLossyStore(save), options).toJSON()).toEqual(save);
  });

  test.each([
    { path: 'kind', value: 'Community', Kind: TypeError },
    { path: 'version', value: 2, Kind: RangeError },
    { path: 'members.1.1', value: 3, Kind: RangeError },
    { path: 'members.1.0', value: 'a', Kind: RangeError },
    { path: 'members.1', value: ['b'], Kind: TypeError },
  ])('with $value for $path is refused, and changes nothing', ({ path, value, Kind }) => {
    const { watcher } = angered('a b');
    const save = watcher.toJSON();
    expectRefusal(() => watcher.restore(damaged(save, path, value)), Kind, 'save.');
    expect(watcher.toJSON()).toEqual(save);
  });
});

describe('bad input', () => {
  test.each([
    { patch: { watch: {} }, Kind: TypeError, field: 'options.watch' },
    { patch: { actors: 'hero' }, Kind: TypeError, field: 'options.actors' },
    { patch: { bands: LINES.bands.toReversed() }, Kind: RangeError, field: 'options.bands[1]' },
    { patch: { margin: -1 }, Kind: RangeError, field: 'options.margin' },
    { patch: { feeling: 'fear' }, Kind: RangeError, field: 'options.feeling' },
    { patch: { margins: 1 }, Kind: TypeError, field: 'margins' },
  ])('$field is checked', ({ patch, Kind, field }) => {
    expectRefusal(() => watched('a', undefined, patch), Kind, field);
  });

  test('otherwise is required', () => {
    const create = () => new AttitudeWatcher({ watch: new NpcMemory(), bands: [] });
    expectRefusal(create, TypeError, 'options.otherwise');
  });

  test.each([
    { query: { member: 'ghost', actor: 'hero' }, Kind: RangeError, field: 'query.member' },
    { query: { actor: 'hero' }, Kind: TypeError, field: 'query.member' },
    { query: { member: 'a', actor: 'rival' }, Kind: RangeError, field: 'query.actor' },
    { query: { member: 'a' }, Kind: TypeError, field: 'query.actor' },
  ])('get refuses $query', ({ query, Kind, field }) => {
    expectRefusal(() => watched('a').watcher.get(query), Kind, field);
  });
});
