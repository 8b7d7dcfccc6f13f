import * as v from 'valibot';
import { CARDS, type CardName } from '../../../examples/card-fight/cards.js';
import { readShape } from '../work/read-shape.js';
import type { Shelf } from '../work/shelf.js';
import { FIRST_CAMPAIGN, type Campaign } from './campaign.js';
import { playFight } from './play-fight.js';

const Worth = v.nullable(v.number());
const KeptCampaign = v.object({
  tuning: v.object({
    memory: v.boolean(),
    goal: v.picklist(['skill', 'winRate']),
    skill: v.pipe(v.number(), v.minValue(-1), v.maxValue(1)),
    winRate: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    closeFinishes: v.boolean(),
    thresholds: v.object({
      attackFavour: v.number(),
      attackToSkillRatio: v.number(),
      undefendedTurns: v.number(),
      busyTurnCards: v.number(),
    }),
  }),
  seed: v.string(),
  actions: v.array(v.picklist([...(Object.keys(CARDS) as CardName[]), 'endTurn'])),
  earlierFights: v.array(
    v.object({
      number: v.number(),
      winner: v.picklist(['player', 'boss']),
      skill: v.nullable(v.number()),
      worths: v.object({ attack: Worth, defend: Worth, damageOnCardPlay: Worth }),
    }),
  ),
  learned: v.optional(v.unknown()),
});

export const CAMPAIGN_SHELF: Shelf<Campaign> = {
  key: 'grudgebook boss',
  fresh: () => FIRST_CAMPAIGN,
  read(text) {
    const campaign = readShape(KeptCampaign, JSON.parse(text));
    // The library checks the rest, and the fight checks that each card was in hand.
    for (const memory of [true, false]) playFight(campaign, memory);
    return campaign;
  },
  write: (campaign) => JSON.stringify(campaign),
};
