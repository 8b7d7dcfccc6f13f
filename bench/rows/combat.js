import { produce } from 'immer';
import { Record } from 'immutable';
import { createEnemyAIContext, createRandom, MemoryTracker, WeightedAI } from '../library.js';

const CARDS = ['attack', 'skill', 'attack', 'power', 'attack', 'skill', 'attack', 'attack'];
const START = {
  attackCardsPlayed: 0,
  skillCardsPlayed: 0,
  consecutiveTurnsWithoutBlock: 0,
  cardsPlayedLastTurn: 0,
  cardsPlayedThisTurn: 0,
  blockedThisTurn: false,
};

function playOnDraft(state, turn) {
  for (let card = 0; card < 5; card++) {
    const type = CARDS[(turn + card) & 7];
    state.cardsPlayedThisTurn++;
    if (type === 'attack') state.attackCardsPlayed++;
    else if (type === 'skill') state.skillCardsPlayed++;
  }
  state.blockedThisTurn = true;
  state.consecutiveTurnsWithoutBlock = 0;
  state.cardsPlayedLastTurn = state.cardsPlayedThisTurn;
  if (!state.blockedThisTurn) state.consecutiveTurnsWithoutBlock++;
  state.cardsPlayedThisTurn = 0;
  state.blockedThisTurn = false;
}

function playOnRecord(record, turn) {
  const raise = (key) => record.set(key, record.get(key) + 1);
  for (let card = 0; card < 5; card++) {
    const type = CARDS[(turn + card) & 7];
    raise('cardsPlayedThisTurn');
    if (type === 'attack') raise('attackCardsPlayed');
    else if (type === 'skill') raise('skillCardsPlayed');
  }
  record.set('blockedThisTurn', true).set('consecutiveTurnsWithoutBlock', 0);
  record.set('cardsPlayedLastTurn', record.get('cardsPlayedThisTurn'));
  if (!record.get('blockedThisTurn')) raise('consecutiveTurnsWithoutBlock');
  record.set('cardsPlayedThisTurn', 0).set('blockedThisTurn', false);
}

/** Each returns a function that plays one turn and returns its snapshot. */
const TURNS = {
  grudgebook() {
    const tracker = new MemoryTracker();
    return (turn) => {
      for (let card = 0; card < 5; card++) tracker.onCardPlayed(CARDS[(turn + card) & 7]);
      tracker.onBlockGained(5);
      tracker.onTurnEnded();
      return tracker.getMemory();
    };
  },
  // Both peers get the whole turn in one batch, their fastest form. Event by event they are slower.
  immutable() {
    let state = Record(START)();
    return (turn) => (state = state.withMutations((record) => playOnRecord(record, turn)));
  },
  immer() {
    let state = START;
    return (turn) => (state = produce(state, (draft) => playOnDraft(draft, turn)));
  },
  // Unchecked counters and a copy that is not frozen.
  floor() {
    const state = { ...START };
    return (turn) => (playOnDraft(state, turn), { ...state });
  },
};

function turns(name) {
  const play = TURNS[name]();
  // Snapshots are kept for a while, so that no contender's can be optimised away.
  const kept = new Array(8).fill(START);
  return (first, count) => {
    let answer = 0;
    for (let turn = first; turn < first + count; turn++) {
      const memory = (kept[turn & 7] = play(turn));
      answer += memory.attackCardsPlayed - memory.skillCardsPlayed + memory.cardsPlayedLastTurn;
    }
    return answer;
  };
}

const MOVES = {
  chomp: { weight: 25, maxInARow: 1 },
  thrash: { weight: 30, maxInARow: 2 },
  bellow: { weight: 45, maxInARow: 1 },
};

function decideByHand({ history, playerMemory }, random) {
  const last = history.at(-1);
  const chomp = last === 'chomp' ? 0 : 25;
  const thrash = last === 'thrash' && history.at(-2) === 'thrash' ? 0 : 30;
  const bellow = last === 'bellow' ? 0 : playerMemory.favoursAttack() ? 65 : 45;
  const roll = random() * (chomp + thrash + bellow);
  return { move: roll < chomp ? 'chomp' : roll < chomp + thrash ? 'thrash' : 'bellow' };
}

function decisions(name) {
  const rules = [
    { name: 'punish', when: (c) => c.playerMemory.favoursAttack(), add: { bellow: 20 } },
  ];
  const worm = new WeightedAI({ moves: MOVES, rules });
  const decide =
    name === 'grudgebook' ? (context, random) => worm.decide(context, random) : decideByHand;
  const histories = [['chomp'], ['thrash', 'thrash'], ['chomp', 'bellow'], ['bellow', 'thrash']];
  const contexts = histories.map((history) => createEnemyAIContext({ history }));
  const random = createRandom(1);
  return (first, count) => {
    let answer = 0;
    for (let step = first; step < first + count; step++) {
      answer += decide(contexts[step & 3], random).move.charCodeAt(0);
    }
    return answer;
  };
}

export const rows = [
  {
    id: 'turn',
    work: 'a turn: 5 cards, a block, the end, one snapshot',
    peers: { immutable: [8, 15], immer: [], floor: [] },
    batch: 10_000,
    prepare: turns,
  },
  {
    id: 'decide',
    work: '`decide`, three moves with limits and one rule',
    peers: { 'if and else': [0.5, 1] },
    batch: 10_000,
    prepare: decisions,
  },
];
