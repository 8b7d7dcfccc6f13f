import { capitalize, count, list } from '../ui/format.js';
import type { News } from './play-story.js';

const NAMED_TELLERS = 3;

/** What the last step did, and what to try next. */
export function describeNews(news: News): string {
  switch (news.kind) {
    case 'none':
      return 'All is quiet. Do a deed to give them something to talk about.';
    case 'deed': {
      const { deed, witnesses, coolingDown } = news;
      if (deed.id === undefined) return `These rules have no “${deed.type}”, so nobody noticed it.`;
      const seen = `${capitalize(list(witnesses) || 'nobody')} saw “${deed.type}”.`;
      return coolingDown.length > 0
        ? `${seen} ${capitalize(list(coolingDown))} ignored it: its cooldown is still running.`
        : `${seen} Press Next day to see who hears of it.`;
    }
    case 'wait': {
      const tellers = [...new Set(news.tellings.map(({ from }) => from))];
      const sentences = tellers.slice(0, NAMED_TELLERS).map((teller) => {
        const told = news.tellings.filter(({ from }) => from === teller).map(({ to }) => to);
        return `${capitalize(teller)} told ${list(new Set(told))}.`;
      });
      const others = tellers.length - sentences.length;
      if (others > 0) sentences.push(`${count(others, 'other')} talked too.`);
      return sentences.join(' ') || 'No news travelled.';
    }
    case 'expose':
      return `“${news.deed.type}” was a lie. ${count(news.knewIt.length, 'villager')} forgot it.`;
  }
}
