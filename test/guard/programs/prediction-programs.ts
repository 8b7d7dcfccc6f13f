import { createDice, throughJson } from './dice.js';

const THROWS = ['rock', 'paper', 'scissors'];
const CARDS = ['strike', 'defend', 'bash', '__proto__', 'Strike', 'zap', 'dualcast', 'épée'];

/** Each stays far below the limit of moves. */
const PREDICTORS = {
  listed: { names: THROWS, options: { moves: THROWS } },
  'listed-short': { names: CARDS, options: { moves: CARDS, maxHistory: 25 } },
  learning: { names: CARDS, options: undefined },
  'learning-short': { names: CARDS, options: { maxHistory: 16 } },
};

/** The rounds of a player who changes between a combo, copying, stepping on and whim. */
function drawRounds(dice, names, count) {
  const after = (name) => names[(names.indexOf(name) + 1) % names.length];
  const styles = [
    (round) => names[[0, 0, 2][round % 3]],
    (_, last) => last[1] ?? names[0],
    (_, last) => after(last[0]),
    () => dice.pick(names),
  ];
  let last = [];
  return Array.from({ length: count }, (_, round) => {
    const style = dice.chance(0.15) ? styles[3] : styles[Math.floor(round / 30) % styles.length];
    const wanted = style(round, last);
    const move = names.includes(wanted) ? wanted : names[1];
    return (last = dice.chance(0.8) ? [move, dice.pick([...names, 'taunt'])] : [move]);
  });
}

function forecastOf(predictor, names) {
  const { best, confidence, probabilityOf } = predictor.predict();
  return { best, confidence, odds: names.map((name) => probabilityOf(name)) };
}

const programs = {};
export { programs as PREDICTION_PROGRAMS };

for (const [name, { names, options }] of Object.entries(PREDICTORS)) {
  // Only these programs pin the model's numbers. A better model may retire them, and no others.
  programs[`forecasts-${name}`] = (play) => {
    const { MovePredictor } = play.library;
    const dice = createDice(name);
    let predictor = new MovePredictor(options);
    const view = () => forecastOf(predictor, options?.moves ? names : [...names, 'unseen']);
    const predict = () =>
      play.ask('predictor.predict()', () => predictor.predict(), { view, within: () => 1 });
    predict();
    for (const round of drawRounds(dice, names, 150)) {
      play.call('predictor', predictor, 'observe', ...round);
      if (dice.chance(0.03)) predictor = MovePredictor.fromJSON(throughJson(predictor));
      if (dice.chance(0.03)) {
        const save = throughJson(predictor);
        predictor.observe(names[0]);
        predictor.restore(save);
      }
      if (dice.chance(0.7)) predict();
    }
    play.ask('it is handed out again', () => predictor.predict() === predictor.predict());
  };

  // Whatever the model, a loaded predictor is the twin of one that has watched the saved rounds.
  programs[`save-predictor-${name}`] = (play) => {
    const { MovePredictor } = play.library;
    const dice = createDice(`save ${name}`);
    const [past, future] = [drawRounds(dice, names, 140), drawRounds(dice, names, 30)];
    const watch = (predictor, rounds) => {
      for (const round of rounds) predictor.observe(...round);
      return predictor;
    };
    const save = play.oldSave(`predictor-${name}`, () => watch(new MovePredictor(options), past));
    const compare = (label, loaded, twin, known) => {
      const agree = () =>
        JSON.stringify(forecastOf(loaded, known)) === JSON.stringify(forecastOf(twin, known));
      const later = future.filter(([move]) => known.includes(move));
      play.ask(`${label} agrees with its twin`, agree);
      for (const predictor of [loaded, twin]) watch(predictor, later);
      play.ask(`${label} still agrees with its twin`, agree);
    };
    const original = () => watch(new MovePredictor(options), past);
    compare('fromJSON(save)', MovePredictor.fromJSON(save), original(), names);
    const restored = watch(new MovePredictor(options), future);
    restored.restore(save);
    compare('restore(save)', restored, original(), names);

    const patch = { moves: [names[2], names[0], 'sweep'], maxHistory: 6 };
    const kept = save.rounds.filter(([move]) => patch.moves.includes(move)).slice(-6);
    const twin = watch(new MovePredictor(patch), kept);
    compare('fromJSON(save, patch)', MovePredictor.fromJSON(save, patch), twin, patch.moves);
  };
}
