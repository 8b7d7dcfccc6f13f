import { createEnemyAIContext, type BossMove } from 'grudgebook';
import { step, type Player } from '../../../examples/card-fight/players.js';
import { fightNumber, MAX_LISTED_FIGHTS, type Campaign, type FightSummary } from './campaign.js';
import { playFight, type PlayedFight } from './play-fight.js';

/** The present fight, if it is over. */
export function summarise(campaign: Campaign, played: PlayedFight): FightSummary | undefined {
  const { fight, boss, firstSkill } = played;
  if (!fight.winner) return undefined;
  const { moves } = boss.explain(createEnemyAIContext({ enemyHealth: 1, enemyMaxHealth: 1 }));
  const { memory } = campaign.tuning;
  const worths = moves.map(({ move, worth }) => [move, memory ? worth : null]);
  return {
    number: fightNumber(campaign),
    winner: fight.winner,
    skill: memory ? firstSkill : null,
    worths: Object.fromEntries(worths) as Record<BossMove, number | null>,
  };
}

/** Does nothing while the present fight goes on. */
export function startNextFight(campaign: Campaign): Campaign {
  const { memory } = campaign.tuning;
  const played = playFight(campaign, memory);
  const summary = summarise(campaign, played);
  if (!summary) return campaign;
  return {
    ...campaign,
    actions: [],
    earlierFights: [...campaign.earlierFights, summary].slice(-MAX_LISTED_FIGHTS),
    learned: memory ? played.boss.toJSON() : campaign.learned,
  };
}

/** Has a scripted player finish the present fight, or fight the next if that one is over. */
export function playOut(before: Campaign, player: Player): Campaign {
  const campaign = startNextFight(before);
  const { fight } = playFight(campaign, campaign.tuning.memory);
  const actions = [...campaign.actions];
  while (!fight.winner) actions.push(step(fight, player) ?? 'endTurn');
  return { ...campaign, actions };
}
