import { recallTopics } from 'grudgebook';
import type { Player } from '../content/cast.js';
import { briefing, cite, SMALL_TALK } from '../content/lines.js';
import { quote } from '../quote.js';
import type { Town } from './town.js';

/** The weightiest thing that a speaker has not yet spoken of. */
export function speak(town: Town, speaker: string, player: Player): string {
  const npc = town.folk.get(speaker);
  const [topic] = recallTopics(npc, { mentioned: false, limit: 1 });
  if (!topic) return SMALL_TALK;
  // The topic counts only what is unmentioned. This counts all of its kind.
  const count = npc.markMentioned(topic.filter);
  return cite(speaker, player, topic.strongest, count);
}

/**
 * A prompt of at most `budget` characters. What the player typed gets up to half of the free room,
 * and the weightiest memories that fit get the rest: those of this player first.
 */
export function buildPrompt(
  town: Town,
  speaker: string,
  player: Player,
  typed: string,
  budget: number,
): string {
  const mood = town.moods.get({ member: speaker, actor: player });
  const lines = [...briefing(speaker, player, mood, town.fears(speaker, player)), '[memories]'];
  const write = (said: string): string => [...lines, `[${player} says]`, said].join('\n');
  const room = Math.floor((budget - write('').length) / 2);
  if (!(room >= 3)) throw new RangeError(`a budget of ${budget} leaves no room for the player`);
  const said = quote(typed, room);
  const topics = [...recallTopics(town.folk.get(speaker))];
  topics.sort((a, b) => Number(b.actor === player) - Number(a.actor === player));
  for (const { strongest, count } of topics) {
    const line = `- ${cite(speaker, '', strongest, count)}`;
    if (write(said).length + line.length < budget) lines.push(line);
  }
  return write(said);
}
