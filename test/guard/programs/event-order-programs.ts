const EVENTS = {
  attack: { type: 'cardPlayed', cardType: 'attack' },
  power: { type: 'cardPlayed', cardType: 'power', tags: ['attack'] },
  block: { type: 'blockGained' },
  'no block': { type: 'blockGained', amount: 0 },
  turn: { type: 'turnEnded' },
  combat: { type: 'combatEnded' },
};

/** Every order of `length` of the names, repeats included. */
function ordersOf(names, length) {
  if (length === 0) return [[]];
  return ordersOf(names, length - 1).flatMap((order) => names.map((name) => [...order, name]));
}

// Random play misses rare orders, such as a combat that ends on a turn with block and no card.
export const EVENT_ORDER_PROGRAMS = {
  'every-order-of-events'(play) {
    const { HabitTracker, MemoryTracker } = play.library;
    for (const order of ordersOf(Object.keys(EVENTS), 4)) {
      const [tracker, run] = [new MemoryTracker(), new HabitTracker({ halfLifeTurns: 2 })];
      for (const name of order) for (const it of [tracker, run]) it.ingest(EVENTS[name]);
      play.ask(order.join(', '), () => {
        const { attackCardsPlayed, consecutiveTurnsWithoutBlock, cardsPlayedLastTurn } =
          tracker.getMemory();
        const habits = run.getHabits();
        return {
          combat: [attackCardsPlayed, consecutiveTurnsWithoutBlock, cardsPlayedLastTurn],
          run: [
            habits.favouriteType,
            habits.cardsPerTurn,
            habits.blockRate,
            habits.count('attack'),
          ],
        };
      });
    }
  },
};
