import { describe, expect, test } from 'vitest';
import { living, onePool } from './support.js';

describe('at a ceiling that no game asked for', () => {
  test('100,000 memories are kept, and one more costs the oldest hundredth', () => {
    const { npc, repeat } = living({});
    npc.remember('steal');
    repeat(99_999, 'talk');
    expect(npc.getAttitude()).toBe(99_998);
    npc.remember('talk');
    expect([npc.size, npc.getAttitude()]).toEqual([99_000, 99_000]);
  });

  test('100,000 actors keep their totals, and one more costs a hundredth of small ones', () => {
    const { npc } = living(onePool());
    npc.remember({ type: 'gift', actor: 'hero', weight: 50 });
    for (let guest = 1; guest < 100_000; guest++) npc.remember({ type: 'gift', actor: `${guest}` });
    expect(npc.getAttitude('1')).toBe(1);
    npc.remember({ type: 'gift', actor: 'newcomer' });
    const actors = ['hero', '1001', '1002', 'newcomer'];
    expect(actors.map((actor) => npc.getAttitude(actor))).toEqual([50, 0, 1, 1]);
  });

  test("one actor's 10,001st cooldown ends the one that had least time left", () => {
    const { npc } = living({ types: { gift: { cooldown: 9 }, talk: { cooldown: 2 } } });
    const giftTo = (cat) => ({ type: 'gift', target: `${cat}` });
    for (let cat = 1; cat < 10_000; cat++) npc.remember(giftTo(cat));
    npc.remember('talk');
    expect(npc.canRemember('talk')).toBe(false);
    npc.remember(giftTo(10_000));
    expect([npc.canRemember('talk'), npc.canRemember(giftTo(1))]).toEqual([true, false]);
  });
});
