import fc from 'fast-check';
import { AttitudeWatcher } from 'grudgebook';
import { expect, test } from 'vitest';
import { fewerRuns, RandomTown, settings, steps } from '../community/random-town.js';
import { throughJson } from '../support/saves.js';

const ACTORS = ['beggar', 'hero'];

const lines = fc.record({
  edges: fc.subarray([-60, -25, -10, -5, -0.5, 0, 0.000001, 3, 10, 20], { minLength: 1 }),
  margin: fc.constantFrom(0, 1, 5, 30),
  feeling: fc.constantFrom(undefined, undefined, 'fear', 'respect'),
  isTogether: fc.boolean(),
});

/** The band, by its number, after one more reading: each edge is crossed or not, on its own. */
function nextBand({ edges, margin }, band, reading) {
  return edges.filter((edge, place) => {
    const wasAbove = band > place;
    if (edge <= 0) return reading >= (wasAbove ? edge : Math.min(0, edge + margin));
    return wasAbove
      ? reading >= Math.round((edge - margin) * 1e6) / 1e6 && reading > 0
      : reading >= edge;
  }).length;
}

/** What a game without a watcher does: it reads everyone, every time. */
function createReader(town, lines) {
  const { feeling, edges } = lines;
  const bandOf = (reading) => edges.filter((edge) => reading >= edge).length;
  const readAll = () =>
    town.getMembers().flatMap((member) =>
      (lines.isTogether ? [undefined] : ACTORS).map((actor) => {
        const npc = town.get(member);
        const reading = feeling ? npc.getFeeling(feeling, { actor }) : npc.getAttitude({ actor });
        return { member, actor, reading, name: `${member} ${actor}` };
      }),
    );
  let bands = new Map(readAll().map(({ name, reading }) => [name, bandOf(reading)]));
  return () => {
    const moves = readAll().map(({ reading, ...pair }) => {
      const from = bands.get(pair.name) ?? bandOf(0);
      return { ...pair, from, to: nextBand(lines, from, reading) };
    });
    bands = new Map(moves.map(({ name, to }) => [name, to]));
    return moves.map(({ member, actor, from, to }) => ({ member, actor, from, to }));
  };
}

/** What happens after each step. */
const habits = fc.array(fc.constantFrom('poll', 'poll', 'skip', 'drift', 'load', 'undo'), {
  minLength: 1,
});

test('a watcher says what reading everyone says', () => {
  const property = (settings, lines, before, after, habits) => {
    const world = new RandomTown(settings).playAll(before.slice(0, 10));
    const { town } = world;
    const start = town.toJSON();
    const options = {
      watch: town,
      actors: lines.isTogether ? undefined : ACTORS,
      feeling: lines.feeling,
      bands: lines.edges.map((under, value) => ({ under, value })),
      otherwise: lines.edges.length,
      margin: lines.margin,
    };
    let watcher = new AttitudeWatcher(options);
    const rival = new AttitudeWatcher(options);
    const readEveryone = createReader(town, lines);
    const compare = () => {
      const all = readEveryone();
      expect(watcher.poll()).toEqual(all.filter(({ from, to }) => from !== to));
      const held = all.map(({ member, actor }) => watcher.get({ member, actor }));
      expect(held).toEqual(all.map(({ to }) => to));
    };
    after.forEach((step, place) => {
      world.play(step);
      // Another reader of the same town must take nothing away.
      if (place % 3 === 0) rival.poll();
      const habit = habits[place % habits.length];
      if (habit === 'load') watcher = AttitudeWatcher.fromJSON(throughJson(watcher), options);
      if (habit === 'undo' && place % 4 === 0) town.restore(start);
      if (habit !== 'skip') compare();
      for (let tick = 0; habit === 'drift' && tick < 8; tick++) {
        world.now += 0.5;
        compare();
      }
    });
  };
  fc.assert(fc.property(settings(), lines, steps(), steps(), habits, property), fewerRuns());
});
