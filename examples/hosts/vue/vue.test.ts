// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { computed, createApp, h, nextTick, reactive, watchSyncEffect } from 'vue';
import { World } from '../engines/world.js';
import { useMarket } from './use-market.js';

beforeEach(() => void vi.spyOn(console, 'warn'));
afterEach(() => expect(console.warn).not.toHaveBeenCalled());

test('a computed follows a tracker', () => {
  const { tracker, isAggressive } = useMarket();
  const seen = [1, 2, 3, 4].map(() => {
    tracker.onCardPlayed('attack');
    return isAggressive.value;
  });
  expect(seen).toEqual([false, false, false, true]);
  tracker.reset();
  expect(isAggressive.value).toBe(false);
});

test('a computed attitude follows events, the clock and a load', () => {
  const { day, hermit, hermitAttitude, tooltip } = useMarket();
  expect([hermitAttitude.value, tooltip.value]).toEqual([0, []]);
  hermit.remember('steal');
  expect(hermitAttitude.value).toBe(-16);
  const save = hermit.toJSON();
  day.value = 2;
  expect(hermitAttitude.value).toBe(-8);
  hermit.remember('gift');
  expect(hermitAttitude.value).toBe(-4);
  expect(tooltip.value.map(({ value }) => value)).toEqual([-8, 4]);
  hermit.restore(save);
  expect(hermitAttitude.value).toBe(-8);
});

test('a synchronous effect sees the state before a load or after it, and no mixture', () => {
  const { hermit } = useMarket();
  const save = hermit.toJSON();
  hermit.remember('steal');
  const seen = new Set<string>();
  onTestFinished(watchSyncEffect(() => seen.add(`${hermit.size} ${hermit.getAttitude()}`)));
  hermit.restore(save);
  expect([...seen]).toEqual(['1 -16', '0 0']);
});

test("a member's computed attitude follows gossip, a retraction and a load", () => {
  const { day, town, guardAttitude } = useMarket();
  const deed = town.witness({ type: 'steal', actor: 'player' }, ['merchant']);
  expect(guardAttitude.value).toBe(0);
  town.gossip();
  expect(guardAttitude.value).toBe(-8);
  const save = town.toJSON();
  town.retract(deed);
  expect(guardAttitude.value).toBe(0);
  town.restore(save);
  expect(guardAttitude.value).toBe(-8);
  day.value = 2;
  expect(guardAttitude.value).toBe(-4);
});

test('a component that reads the collectors renders once for each change', async () => {
  const { day, tracker, hermit, town } = useMarket();
  const memory = computed(() => tracker.getMemory());
  const render = vi.fn(() =>
    h('p', `${memory.value.attackCardsPlayed} ${hermit.getAttitude()} ${town.getReputation()}`),
  );
  const app = createApp({ render });
  const { $el } = app.mount(document.createElement('div'));
  onTestFinished(() => app.unmount());
  const after = async (change: () => unknown) => {
    render.mockClear();
    change();
    await nextTick();
    return [$el.textContent, render.mock.calls.length];
  };

  expect(await after(() => tracker.onCardPlayed('attack'))).toEqual(['1 0 0', 1]);
  expect(await after(() => hermit.remember('gift'))).toEqual(['1 4 0', 1]);
  expect(await after(() => town.witness({ type: 'steal' }, ['guard']))).toEqual(['1 4 -8', 1]);
  expect(await after(() => (day.value = 2))).toEqual(['1 2 -4', 1]);
  expect(await after(() => [tracker.getMemory(), town.toJSON()])).toEqual(['1 2 -4', 0]);
});

test('every class answers inside reactive as it does outside', () => {
  const plain = new World('vue');
  const proxied = reactive(new World('vue'));
  const survey = computed(() => proxied.survey());
  for (let day = 0; day < 60; day++) {
    expect(proxied.playDay()).toEqual(plain.playDay());
    expect(survey.value).toEqual(plain.survey());
    if (day % 20 === 10) proxied.restore(plain.toJSON());
  }
  expect(proxied.toJSON()).toEqual(plain.toJSON());
});
