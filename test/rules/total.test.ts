import { Community, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../support/refusals.js';
import { throughJson } from '../support/saves.js';
import { living } from './support.js';

/** One witness with one pool. `deeds` reads like "0:-16 1:40": each is a day and a weight. */
function witnessing(pool, deeds, more = {}) {
  const { world, options } = living({ defaults: { pool: 'p' }, pools: { p: pool } });
  const town = new Community<string>({ ...options, ...more });
  const npc = town.add('a');
  for (const deed of deeds.split(' ')) {
    const [day, weight] = deed.split(':').map(Number);
    world.now = day;
    town.witness({ type: 'steal', weight }, ['a']);
    town.restore(throughJson(town));
  }
  return { town, world, npc, saved: () => npc.toJSON().accounts?.[0].pools[0] };
}
const rate = { fade: { rate: 10 } };
const halfLife = { fade: { halfLife: 1 } };

test.each`
  meaning                                        | pool                           | deeds                        | day    | lies            | attitude
  ${'gives back the faded amount'}               | ${halfLife}                    | ${'0:-16 1:40'}              | ${2}   | ${[1]}          | ${20}
  ${'leaves no residue'}                         | ${{ fade: { halfLife: 0.7 } }} | ${'0:-1 0.1:-3 0.3:-7 1:-1'} | ${1.9} | ${[2, 4, 1, 3]} | ${0}
  ${'lets in what the lie had crowded out'}      | ${{ min: -15 }}                | ${'0:-10 0:-10'}             | ${0}   | ${[1]}          | ${-10}
  ${'uncovers goodwill that the lie cancelled'}  | ${{}}                          | ${'0:-30 0:30 0:0'}          | ${1}   | ${[1]}          | ${30}
  ${'uncovers a grudge that praise cancelled'}   | ${rate}                        | ${'0:30 0:-30 1:0'}          | ${1}   | ${[1]}          | ${-20}
  ${'leaves the rest to a rate'}                 | ${rate}                        | ${'0:-100 0:-100'}           | ${5}   | ${[1]}          | ${-50}
  ${'changes nothing once the lie has faded'}    | ${rate}                        | ${'0:-10 5:-40'}             | ${5}   | ${[1]}          | ${-40}
  ${'revives a total that the lie wore out'}     | ${rate}                        | ${'0:50 0:-40'}              | ${2}   | ${[2]}          | ${30}
  ${'gives back no more than would have fitted'} | ${{ max: 100 }}                | ${'0:80 0:-50 0:70'}         | ${0}   | ${[2, 3]}       | ${80}
  ${'never turns lies into goodwill'}            | ${rate}                        | ${'0:-100 9:-100 9:-5'}      | ${10}  | ${[1, 2]}       | ${0}
  ${'leaves nothing once all is retracted'}      | ${{ min: 0 }}                  | ${'0:80 0:-40'}              | ${0}   | ${[1, 2]}       | ${0}
`('a retraction $meaning', ({ pool, deeds, day, lies, attitude }) => {
  const { town, world, npc } = witnessing(pool, deeds);
  world.now = day;
  for (const lie of lies) town.retract(lie);
  expect(npc.getAttitude()).toBe(attitude);
});

describe('a deed that is older than the last 50 writes', () => {
  /** Fifty writes that come to nothing, on one day. */
  const bustle = (day) => ` ${day}:1 ${day}:-1`.repeat(25);

  test.each`
    meaning                                      | pool            | deeds                                 | attitude
    ${'comes out faded as if alone'}             | ${halfLife}     | ${'0:-16 1:40' + bustle(2)}           | ${20}
    ${'comes out only as far as it had got in'}  | ${{ min: -15 }} | ${'0:-40 0:5' + bustle(0)}            | ${5}
    ${'leaves no more goodwill than was earned'} | ${rate}         | ${'0:-100 5:-1' + bustle(6)}          | ${0}
    ${'gives nothing once the total faded away'} | ${rate}         | ${'0:-10 5:-40' + bustle(5)}          | ${-40}
    ${'uncovers what it had cancelled'}          | ${rate}         | ${'0:-100 0:90 2:1 2:-1' + bustle(2)} | ${80}
  `('$meaning', ({ pool, deeds, attitude }) => {
    const { town, npc } = witnessing(pool, deeds);
    town.retract(1);
    expect(npc.getAttitude()).toBe(attitude);
  });
});

test('a total is kept at 0 for as long as a deed in it can be retracted', () => {
  const { town, world, npc, saved } = witnessing(rate, '0:10', { maxDeeds: 1 });
  world.now = 100;
  npc.remember('wave', 0);
  expect(saved()).toBeDefined();
  town.witness({ type: 'wave', weight: 0 }, ['a']);
  expect(saved()).toBeUndefined();
});

test('a total that no tracked deed has touched keeps no journal', () => {
  const { town, npc, saved } = witnessing({}, '0:10', { maxDeeds: 1 });
  town.witness({ type: 'wave' }, []);
  npc.remember('gift', 2);
  expect(saved()).toStrictEqual({ pool: 'p', value: 12e6, time: 0 });
});

test('a total at the end of its range stops there', () => {
  const { npc, options } = living({ defaults: { pool: 'p' }, pools: { p: {} } });
  const load = (value) =>
    NpcMemory.fromJSON(
      { ...npc.toJSON(), accounts: [{ pools: [{ pool: 'p', value, time: 0 }] }] },
      options,
    );
  const loaded = load(2e15);
  loaded.remember('gift', 1);
  expect(loaded.getAttitude()).toBe(1e9);
  expectRefusal(() => load(2e15 + 1), RangeError, 'pools[0].value');
});
