// @vitest-environment happy-dom
import { act, cleanup, render, renderHook } from '@testing-library/react';
import { MemoryTracker } from 'grudgebook';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { EnemyHint, usePlayerMemory } from './enemy-hint.js';

afterEach(cleanup);

test('a component follows the tracker, in strict mode and on a server', () => {
  const complaints = vi.spyOn(console, 'error');
  const tracker = new MemoryTracker();
  const { container } = render(<EnemyHint tracker={tracker} />, { reactStrictMode: true });
  expect(container.textContent).toBe('The boss watches');
  for (let card = 0; card < 4; card++) act(() => tracker.onCardPlayed('attack'));
  expect(container.textContent).toBe('The boss raises its shield');
  expect(renderToString(<EnemyHint tracker={tracker} />)).toBe(container.innerHTML);
  act(() => tracker.reset());
  expect(container.textContent).toBe('The boss watches');
  expect(complaints).not.toHaveBeenCalled();
});

test('it renders once for each new snapshot, and for nothing else', () => {
  const tracker = new MemoryTracker();
  const subscribe = vi.spyOn(tracker, 'subscribe');
  const useMemory = vi.fn(() => usePlayerMemory(tracker));
  const { result } = renderHook(useMemory);
  expect(useMemory).toHaveBeenCalledTimes(1);
  const rendersFor = (event: () => void) => {
    useMemory.mockClear();
    act(event);
    return useMemory.mock.calls.length;
  };

  expect(rendersFor(() => tracker.onCardPlayed('attack'))).toBe(1);
  const save = tracker.toJSON();
  // None of these changes a counter of the snapshot.
  expect(rendersFor(() => tracker.onCardPlayed('power'))).toBe(0);
  expect(rendersFor(() => tracker.onBlockGained(5))).toBe(0);
  expect(rendersFor(() => tracker.restore(tracker.toJSON()))).toBe(0);

  expect(rendersFor(() => tracker.onTurnEnded())).toBe(1);
  expect(result.current.cardsPlayedLastTurn).toBe(2);
  expect(rendersFor(() => tracker.restore(save))).toBe(1);
  expect(result.current.cardsPlayedLastTurn).toBe(0);
  expect(subscribe).toHaveBeenCalledTimes(1);
});
