import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLaw } from './support/check-law.js';
import { Game } from './support/game.js';
import { settle, stepsWithout, withEveryoneHomeFor } from './support/lives.js';
import { StarterTown } from './support/starter-town.js';
import { EXAMPLE_WORLDS, ruleOf } from './support/worlds.js';

/** Outside a pool, a deed is remembered for ever if it has no fade, or no weight to fade. */
const lastsForEver = (rule) => !rule.pool && !(rule.fade && rule.weight);

describe.each(EXAMPLE_WORLDS)('under $name', ({ types, rules }) => {
  it('in steady play the save stops growing, apart from deeds that never fade', () => {
    const season = rules.chain((data) => {
      const fading = types.filter((type) => !lastsForEver(ruleOf(data, type)));
      const steps = fc.array(stepsWithout(fading, ['spree', 'reload']), {
        minLength: 150,
        maxLength: 150,
      });
      return fc.noShrink(fc.noBias(steps)).map(settle);
    });
    const law = ({ rules, season }) => {
      // An offence that nobody has learnt of waits until it has run out, and in some pools none does.
      const seen = (step) => {
        const witnesses = [{ id: step.actor === 'ann' ? 'bob' : 'ann' }];
        return step.label ? { ...step, witnesses, times: 4, every: 1 } : step;
      };
      const life = withEveryoneHomeFor(['deed'], season.map(seen));
      const game = new Game(rules);
      const sizeAfter = (deeds) => {
        while (game.history.length < deeds) game.live(life);
        return JSON.stringify(game.town).length;
      };
      // The newest 1,000 deeds are always tracked. Ids and times then go on gaining digits, and where a
      // pool never fades, its hooded offences go on filling their 1,000 places.
      const hasUnfadingPool = Object.values(rules.pools ?? {}).some(({ fade }) => !fade);
      const settled = sizeAfter(1800);
      expect(sizeAfter(3000)).toBeLessThan((hasUnfadingPool ? 1.12 : 1.04) * settled);
      return true;
    };
    checkLaw({ rules, season }, law, 0.1);
  });
});

it('in the third year of a starter town of 100, a gift still counts and a theft still spreads', () => {
  const play = new StarterTown();
  const { town, members } = play;
  while (play.day < 2.5 * 365) {
    if (play.day % 7 === 3) play.act('kill');
    play.liveADay(2);
  }
  // By now each member knows of more murders than would fill a memory of 40 places.
  expect(Math.min(...members.map((id) => town.get(id).countMemories('kill')))).toBeGreaterThan(40);

  for (const id of members) {
    town.witness({ type: 'gift', actor: `guest of ${id}`, target: id }, [id]);
    expect(town.get(id).getAttitude(`guest of ${id}`)).toBe(12);
  }
  const theft = town.witness({ type: 'steal', actor: 'pedlar' }, ['villager 50']);
  town.gossip();
  expect(town.whoKnows(theft)).toHaveLength(5);
  expect(town.get('villager 51').getAttitude('pedlar')).toBe(-6);
  town.gossip();
  expect(town.get('villager 52').getAttitude('pedlar')).toBe(-2.4);
});
