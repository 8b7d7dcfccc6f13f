import { capitalize, count, list, people } from '../../ui/format.js';
import type { Playthrough } from './playthrough.js';
import { whyUntold } from './why-untold.js';

const NAMED_TELLERS = 3;

/** What the last step did, and what to try next. */
export function describeNews(played: Playthrough): string {
  return [describeStep(played), describeLosses(played)].join(' ').trim();
}

function describeStep(played: Playthrough): string {
  const { news } = played;
  switch (news.kind) {
    case 'none':
      return played.village.size === 0
        ? 'Nobody lives here yet. Add villagers under Cast.'
        : 'All is quiet. Do a deed to give them something to talk about.';
    case 'deed': {
      const { deed, witnesses, ignoredBy } = news;
      if (deed.id === undefined) return `These rules have no “${deed.type}”, so nobody noticed it.`;
      const sentences = [`${people(witnesses) || 'Nobody'} saw “${deed.type}”.`];
      if (ignoredBy.length > 0) {
        sentences.push(`${people(ignoredBy)} ignored it: a cooldown or quota allows no more yet.`);
      }
      if (ignoredBy.length < witnesses.length) {
        const why = whyUntold(played, deed.id);
        sentences.push(why ? `It will not spread: ${why}.` : 'Press Next day to see who hears.');
      }
      return sentences.join(' ');
    }
    case 'wait': {
      const tellers = [...new Set(news.tellings.map(({ from }) => from))];
      const sentences = tellers.slice(0, NAMED_TELLERS).map((teller) => {
        const told = news.tellings.filter(({ from }) => from === teller).map(({ to }) => to);
        return `${capitalize(teller)} told ${people([...new Set(told)])}.`;
      });
      const others = tellers.length - sentences.length;
      if (others > 0) sentences.push(`${count(others, 'other')} talked too.`);
      return sentences.join(' ') || 'No news travelled.';
    }
    case 'expose':
      return `“${news.deed.type}” was a lie. ${count(news.knewIt.length, 'villager')} forgot it.`;
  }
}

function describeLosses({ losses, oldLosses }: Playthrough): string {
  const fresh = losses.slice(oldLosses);
  if (fresh.length === 0) return '';
  const villagers = new Set(fresh.map(({ villager }) => villager));
  const types = new Set(fresh.map(({ memory }) => `“${memory.type}”`));
  return `To make room, ${people([...villagers])} forgot ${list(types)}.`;
}
