import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Agenda } from '../../src/core/agenda.js';

const time = fc.constantFrom(-Infinity, 0, 1, 2, 3, 4, 5, 6, Infinity);

test('whatever is moved, it gives up just the items that are due, earliest first', () => {
  const moves = fc.array(fc.tuple(fc.nat(4), time), { minLength: 40, maxLength: 80 });
  const law = (steps, now) => {
    const agenda = new Agenda<{ due: number }>();
    const items = Array.from({ length: 5 }, () => ({ due: Infinity }));
    for (const [at, due] of steps) agenda.schedule(items[at], due);
    const dues = new Map(items.map((item) => [item, item.due]));
    expect(agenda.firstDue()).toBeLessThanOrEqual(Math.min(...dues.values()));
    const taken = [];
    for (let item = agenda.takeDue(now); item; item = agenda.takeDue(now))
      taken.push(dues.get(item));
    const due = [...dues.values()].filter((other) => other <= now);
    expect(taken).toEqual(due.sort((a, b) => (a < b ? -1 : 1)));
    expect(agenda.firstDue()).toBeGreaterThan(now);
  };
  fc.assert(fc.property(moves, fc.nat(6), law));
});

test('it does not keep every time that an item once had', () => {
  const agenda = new Agenda<{ due: number }>();
  const items = [{ due: Infinity }, { due: Infinity }];
  for (let day = 0; day < 1000; day++) {
    agenda.schedule(items[0], day);
    agenda.schedule(items[1], day % 2 ? Infinity : day);
    expect(agenda.firstDue()).toBeGreaterThan(day - 10);
  }
});
