import { MemoryTracker } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { counters, deepProxy, expectRefusal, play } from './support.js';

/** Subscribes, and returns the list that fills with the counters of each snapshot delivered. */
function record(tracker, view?) {
  const seen: string[] = [];
  tracker.subscribe((memory) => seen.push(counters(memory).join('')), view);
  return seen;
}

const fail = (error) => () => {
  throw error;
};

describe.each([
  ['a tracker', (options?) => new MemoryTracker(options)],
  ['a tracker behind a proxy', (options?) => deepProxy(new MemoryTracker(options))],
])('listeners of %s', (_, create) => {
  test('hear each new snapshot, and nothing else', () => {
    const tracker = play(create(), 'A');
    const seen = record(tracker);
    const save = play(tracker, 'P S / *').toJSON();
    play(tracker, '* ! !').restore(save);
    tracker.restore(save);
    expect(seen).toEqual(['1100', '1113', '1103', '0000', '1103']);
  });

  test('get the object that getMemory returns, and no `this`', () => {
    const tracker = create();
    const calls = [];
    tracker.subscribe(function (...values) {
      calls.push([this, values.length, values[0] === tracker.getMemory()]);
    });
    play(tracker, 'A');
    expect(calls).toEqual([[undefined, 1, true]]);
  });

  test('can follow a window that moves while the whole combat stands still', () => {
    const tracker = play(create({ historyTurns: 1 }), 'A * /');
    const [whole, recent] = [record(tracker), record(tracker, { lastTurns: 1 })];
    play(tracker, 'P * /');
    expect([whole, recent]).toEqual([[], ['0001']]);
    expect(() => record(tracker, { lastTurns: 2 })).toThrow('lastTurns must be');
  });

  test('of a window survive a save with a shorter history', () => {
    const tracker = create();
    tracker.restore(new MemoryTracker({ historyTurns: 2 }).toJSON());
    const seen = record(tracker, { lastTurns: 2 });
    tracker.restore(play(new MemoryTracker(), 'A / S').toJSON());
    expect(seen).toEqual(['0100']);
  });

  test('can follow an observer', () => {
    const tracker = create();
    const seen = record(tracker, { observer: 'slime' });
    play(tracker, 'A').startObserving('slime');
    play(tracker, 'S !');
    expect(seen).toEqual(['0100', '0000']);
  });

  test('are removed one subscription at a time', () => {
    const tracker = create();
    let calls = 0;
    const listener = () => calls++;
    const [first, second] = [tracker.subscribe(listener), tracker.subscribe(listener)];
    first();
    first();
    play(tracker, 'A');
    second();
    play(tracker, 'A');
    expect(calls).toBe(1);
  });

  test('may unsubscribe and subscribe while being called', () => {
    const tracker = create();
    let late;
    const stopFirst = tracker.subscribe(() => {
      stopFirst();
      stopSecond();
      late = record(tracker);
    });
    const stopSecond = tracker.subscribe(fail(new Error('called after unsubscribing')));
    const third = record(tracker);
    play(tracker, 'A A');
    expect([third, late]).toEqual([['1000', '2000'], ['2000']]);
  });

  test('may feed the tracker, and all hear the snapshots in order', () => {
    const tracker = create();
    const log = [];
    tracker.subscribe((memory) => {
      if (memory.skillCardsPlayed === 0) play(tracker, 'S S');
      log.push(`first ${memory.skillCardsPlayed}`);
    });
    tracker.subscribe((memory) => log.push(`second ${memory.skillCardsPlayed}`));
    play(tracker, 'A');
    expect(log).toEqual(['first 0', 'second 0', 'first 1', 'second 1', 'first 2', 'second 2']);
  });

  test.each([new Error('first'), undefined])('that throw %s do not stop the others', (first) => {
    const tracker = create();
    const stops = [first, new Error('second')].map((error) => tracker.subscribe(fail(error)));
    const seen = record(tracker);
    const caught = [];
    try {
      play(tracker, 'A');
    } catch (error) {
      caught.push(error);
    }
    expect(caught).toHaveLength(1);
    expect(caught[0]).toBe(first);
    for (const stop of stops) stop();
    play(tracker, 'A');
    expect(seen).toEqual(['1000', '2000']);
  });
});

describe('a feedback loop', () => {
  test('may feed 10,000 events for each one from the game', () => {
    const tracker = new MemoryTracker();
    tracker.subscribe((memory) => memory.attackCardsPlayed % 10_001 && play(tracker, 'A'));
    expect(play(tracker, 'A A').getMemory().attackCardsPlayed).toBe(20_002);
  });

  test.each([
    (tracker) => tracker.onCardPlayed('attack'),
    (tracker) => tracker.onBlockGained(),
    (tracker) => tracker.onTurnEnded(),
    (tracker) => tracker.reset(),
    (tracker) => tracker.restore(new MemoryTracker().toJSON()),
  ])('is refused the next, which changes nothing: %s', (feed) => {
    const tracker = new MemoryTracker();
    const stop = tracker.subscribe((memory) => {
      if (memory.attackCardsPlayed % 10_001) play(tracker, 'A');
      else feed(tracker);
    });
    const message = 'events fed by listeners must be at most 10000 in a row, got 10001';
    expectRefusal(() => play(tracker, 'A'), RangeError, message);
    stop();
    expect(counters(play(tracker, '/').getMemory())).toEqual([20_002, 0, 1, 20_002]);
  });
});
