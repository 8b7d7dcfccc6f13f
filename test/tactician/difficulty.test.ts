import { createRandom } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { COUNTERPLAY } from '../../examples/card-fight/balance.js';
import { CardFight } from '../../examples/card-fight/card-fight.js';
import { createLearningBoss } from '../../examples/card-fight/learning-boss.js';
import { PLAYERS, step } from '../../examples/card-fight/players.js';
import { create, inGame, mean, repeat } from './support.js';

describe('the skill', () => {
  const endFights = (tactician, count, enemyWon) =>
    repeat(count, () => tactician.endFight({ enemyWon }));

  test.each([
    { options: {}, skill: 0.95 },
    { options: { winRate: 0.75 }, skill: 0.25 },
    { options: { winRate: 0.8, skill: -0.3 }, skill: -0.3 },
  ])('starts at $skill with $options', ({ options, skill }) => {
    expect(create(options).skill).toBe(skill);
  });

  test('stays as it is without a win rate', () => {
    const tactician = create({ skill: 1 });
    endFights(tactician, 20, false);
    expect(tactician).toMatchObject({ skill: 1, isAtLimit: false });
  });

  test.each([
    { enemyWon: false, skill: 1, lead: undefined },
    { enemyWon: true, skill: -1, lead: undefined },
    { enemyWon: false, skill: 1, lead: () => 0 },
    { enemyWon: true, skill: -1, lead: () => 0 },
  ])('is at its limit of $skill until the results turn (%#)', ({ enemyWon, skill, lead }) => {
    const tactician = create({ winRate: 0.5, lead });
    endFights(tactician, 100, enemyWon);
    expect(tactician).toMatchObject({ skill, isAtLimit: true });
    endFights(tactician, 15, !enemyWon);
    expect(tactician.isAtLimit).toBe(false);
    expect(tactician.skill * skill).toBeLessThan(1);
  });

  test('is not at its limit at an end that holds the win rate', () => {
    const tactician = create({ winRate: 1, skill: 1 });
    endFights(tactician, 1, false);
    endFights(tactician, 10, true);
    expect(tactician).toMatchObject({ skill: 1, isAtLimit: false });
  });

  test.each([
    { options: { winRate: 1, lead: () => 0 }, isTried: true },
    { options: { lead: () => 1 }, isTried: true },
    { options: { skill: 1 }, isTried: false },
  ])(
    'under $options, whether a move that began badly is tried: $isTried',
    ({ options, isTried }) => {
      const tactician = create(options);
      tactician.score({ jab: 10, kick: -10, guard: 10 });
      endFights(tactician, 100, false);
      expect(tactician.odds(inGame()).kick > 0.01).toBe(isTried);
    },
  );

  test.each([
    { given: { winRate: 0.25 }, skill: -0.25 },
    { given: { winRate: 0.75 }, skill: 1 },
    { given: {}, skill: 1 },
  ])('that was steered up for 0.75 is $skill after a load with $given', ({ given, skill }) => {
    const hard = create({ winRate: 0.75 });
    endFights(hard, 20, false);
    const loaded = create(given);
    loaded.restore(hard.toJSON());
    expect(loaded.skill).toBe(skill);
  });

  test.each([undefined, () => 0])('moves less for one loss as the fights add up (%#)', (lead) => {
    const [early, middle, late] = [3, 15, 100].map((pairs) => {
      const tactician = create({ winRate: 0.5, lead });
      repeat(2 * pairs, (fight) => tactician.endFight({ enemyWon: fight % 2 === 0 }));
      const { skill } = tactician;
      tactician.endFight({ enemyWon: false });
      return tactician.skill - skill;
    });
    expect(early).toBeGreaterThan(middle);
    expect(middle).toBeGreaterThan(late);
    expect(early).toBeLessThan(0.35);
    expect(late).toBeGreaterThan(0.05);
  });

  test('rises while the player leads, and falls while they trail', () => {
    const tactician = create({ skill: 0, lead: ({ game }) => game });
    const skillAt = (lead) => tactician.explain(inGame(lead)).skill;
    expect([-50, 0, 50].map(skillAt)).toEqual([-0.95, 0, 0.95]);
    expect(skillAt(0.1)).toBeGreaterThan(0);
    expect(skillAt(0.1)).toBeLessThan(skillAt(0.2));
    expect(tactician.skill).toBe(0);
  });
});

test('three wins for the player in an even match leave the enemy a chance of at most 78%', () => {
  const balance = { ...COUNTERPLAY, playerHealth: 50 };
  /** Over the players, after the enemy has learned from three fights and been told that it lost. */
  const chanceAt = (difficulty) =>
    mean(
      Object.values(PLAYERS).flatMap((player) =>
        repeat(150, (campaign) => {
          const tactician = createLearningBoss(difficulty);
          const endFight = tactician.endFight.bind(tactician);
          tactician.endFight = () => endFight({ enemyWon: false });
          const winners = repeat(4, (number) => {
            const fight = new CardFight({ seed: `${campaign}/${number}`, balance, tactician });
            while (!fight.winner) step(fight, player);
            return fight.winner;
          });
          return Number(winners[3] === 'boss');
        }),
      ),
    );
  expect(chanceAt({ skill: 0 })).toBeCloseTo(0.5, 1);
  const chance = chanceAt({ winRate: 0.5 });
  expect(chance).toBeGreaterThan(0.6);
  expect(chance).toBeLessThanOrEqual(0.78);
});

test.each([
  { winRate: 0.9, chance: 0.3 },
  { winRate: 0.1, chance: 0.7 },
])('aiming at $winRate and stuck at $chance, it stays at its limit', ({ winRate, chance }) => {
  for (let seed = 1; seed <= 20; seed++) {
    const [tactician, random] = [create({ winRate }), createRandom(seed)];
    const flags = repeat(100, () => {
      tactician.endFight({ enemyWon: random() < chance });
      return tactician.isAtLimit;
    });
    expect(flags.filter((flag, at) => !flag && flags[at - 1]).length).toBeLessThanOrEqual(2);
    expect(flags.filter(Boolean).length).toBeGreaterThan(75);
  }
});
