import fc from 'fast-check';
import { MemoryTracker } from 'grudgebook';
import { expect, test } from 'vitest';
import { throughJson } from '../support/saves.js';
import { anyEvent, counters, deepProxy, isBlock, isCard, splitTurns } from './support.js';

const IDS = ['slime', '__proto__'];
const TURN_END = { type: 'turnEnded' };

/** Counts a list of events from scratch, with no running state. */
function recount(events) {
  const finished = splitTurns(events).slice(0, -1);
  const played = (type) => events.filter((event) => event.cardType?.toLowerCase() === type).length;
  const lastBlock = splitTurns(events).findLastIndex((turn) => turn.some(isBlock));
  return [
    played('attack'),
    played('skill'),
    finished.slice(lastBlock + 1).length,
    finished.at(-1)?.filter(isCard).length ?? 0,
  ];
}

function lastTurnsOf(events, count) {
  const turns = splitTurns(events).slice(-count - 1);
  return turns.flatMap((turn) => [...turn, TURN_END]).slice(0, -1);
}

/** A turn whose end was missed leaves only its totals, and the streak that its block ended. */
function recountObserver(log) {
  const [attacks, skills] = recount(log);
  let open = [];
  let streak = 0;
  let lastTurn = 0;
  for (const event of log) {
    if (isBlock(event)) streak = 0;
    if (event.type === 'turnEnded') {
      lastTurn = open.filter(isCard).length;
      if (!open.some(isBlock)) streak++;
    }
    open = ['turnEnded', 'missedTurnEnd'].includes(event.type) ? [] : [...open, event];
  }
  return [attacks, skills, streak, lastTurn];
}

/** Whether the log has a turn end that was missed after part of its turn had been seen. */
const cutsATurn = (log) =>
  log.some(
    (event, index) =>
      event.type === 'missedTurnEnd' && /^(card|block)/.test(log[index - 1]?.type ?? ''),
  );

function freshMemory(events, thresholds) {
  const tracker = new MemoryTracker({ thresholds });
  for (const event of events) if (event.type !== 'missedTurnEnd') tracker.ingest(event);
  return tracker.getMemory();
}

const step = fc.oneof(
  { weight: 12, arbitrary: anyEvent },
  { weight: 2, arbitrary: fc.record({ start: fc.constantFrom(...IDS) }) },
  { weight: 1, arbitrary: fc.record({ stop: fc.constantFrom(...IDS) }) },
  { weight: 1, arbitrary: fc.constantFrom('fromJSON', 'restore') },
);

test('the combat, its windows and its observers equal a recount, across saves and proxies', () => {
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  const anyThresholds = fc.constantFrom(undefined, { attackFavour: 2 });
  const wrappers = fc.constantFrom((tracker) => tracker, deepProxy);
  fc.assert(
    fc.property(
      steps,
      fc.nat(3),
      anyThresholds,
      wrappers,
      (all, historyTurns, thresholds, wrap) => {
        let tracker = wrap(new MemoryTracker({ historyTurns, thresholds }));
        let events = [];
        let logs = new Map();
        const observing = new Set();
        for (const next of all) {
          if (next === 'fromJSON') {
            tracker = wrap(MemoryTracker.fromJSON(throughJson(tracker), { thresholds }));
          } else if (next === 'restore') {
            const save = throughJson(tracker);
            tracker.startObserving('undone');
            tracker.onTurnEnded();
            tracker.restore(save);
            expect(tracker.toJSON()).toStrictEqual(save);
          } else if (next.start) {
            tracker.startObserving(next.start);
            observing.add(next.start);
            logs.set(next.start, logs.get(next.start) ?? []);
          } else if (next.stop) {
            tracker.stopObserving(next.stop);
            observing.delete(next.stop);
          } else if (next.type === 'combatEnded') {
            tracker.ingest(next);
            [events, logs] = [[], new Map()];
            observing.clear();
          } else {
            tracker.ingest(next);
            events.push(next);
            for (const [id, log] of logs) {
              if (observing.has(id)) log.push(next);
              else if (next.type === 'turnEnded') log.push({ type: 'missedTurnEnd' });
            }
          }

          expect(counters(tracker.getMemory())).toEqual(recount(events));
          expect(tracker.cardsPlayedThisTurn).toBe(splitTurns(events).at(-1).filter(isCard).length);
          for (let lastTurns = 0; lastTurns <= historyTurns; lastTurns++) {
            const fresh = freshMemory(lastTurnsOf(events, lastTurns), thresholds);
            expect(`${tracker.getMemory({ lastTurns })}`).toBe(`${fresh}`);
          }
          for (const observer of IDS) {
            const log = logs.get(observer) ?? [];
            const memory = tracker.getMemory({ observer });
            expect(counters(memory)).toEqual(recountObserver(log));
            if (!cutsATurn(log)) expect(`${memory}`).toBe(`${freshMemory(log, thresholds)}`);
          }
        }
      },
    ),
  );
});

test('a listener hears exactly the changes that polling would find', () => {
  const views = fc.constantFrom(undefined, { lastTurns: 2 }, { observer: 'slime' });
  fc.assert(
    fc.property(fc.array(anyEvent, { maxLength: 60, size: 'max' }), views, (events, view) => {
      const [heard, polled] = [0, 1].map(() => new MemoryTracker({ historyTurns: 2 }));
      const [calls, changes] = [[], [polled.getMemory(view)]];
      for (const tracker of [heard, polled]) tracker.startObserving('slime');
      heard.subscribe((memory) => calls.push(memory), view);
      for (const event of events) {
        for (const tracker of [heard, polled]) tracker.ingest(event);
        if (!polled.getMemory(view).equals(changes.at(-1))) changes.push(polled.getMemory(view));
      }
      expect(calls).toEqual(changes.slice(1));
    }),
  );
});
