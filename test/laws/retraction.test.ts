import { describe, expect, it } from 'vitest';
import { ACTORS, STRANGERS } from './support/cast.js';
import { checkLaw } from './support/check-law.js';
import { Game } from './support/game.js';
import { culpritsIn, lives, withEveryoneHomeFor } from './support/lives.js';
import { WORLDS } from './support/worlds.js';

describe.each(WORLDS)('under $name', ({ types, rules, effort }) => {
  it('retracting every deed leaves nothing, after any pardons, excuses and merges', () => {
    // What is private is no deed. Nor, any more, is what a traveller brings back of a deed that was
    // let go or renamed while it was away.
    const life = lives(types, ['remember']).map((steps) => withEveryoneHomeFor(['merge'], steps));
    const law = ({ rules, life }) => {
      const game = new Game(rules, life);
      const hadOpinions = Object.keys(game.opinions(ACTORS)).length > 0;
      const letGo = new Set();
      for (const { id } of game.history) {
        if (!game.town.retract(id) && !game.retracted.has(id)) letGo.add(id);
      }
      // What a deed put into totals stays once it has been let go, with whoever was blamed for it.
      const isLetGo = (label) => game.deeds.get(label)?.some((id) => letGo.has(id));
      const stuck = life.filter((step) => isLetGo(step.label ?? step.deed)).flatMap(culpritsIn);
      for (const { id, actor } of game.history) if (letGo.has(id)) stuck.push(actor);
      for (const step of life) if (stuck.includes(step.alias)) stuck.push(step.actor);

      const cleared = [...ACTORS, ...STRANGERS.slice(-2)].filter((name) => !stuck.includes(name));
      expect(game.opinions(cleared)).toEqual({});
      expect(game.memories()).toEqual([]);
      expect(game.town.gossip()).toEqual([]);
      if (letGo.size === 0) {
        // With no actor, a question takes in unknown culprits too.
        expect(game.opinions([undefined])).toEqual({});
      }
      return hadOpinions;
    };
    checkLaw({ rules, life }, law, effort);
  });
});
