import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../src/core/heap.js';

test('a heap gives what a sorted list would, through any pushes and pops', () => {
  const numberOrPop = fc.oneof({ weight: 2, arbitrary: fc.nat(30) }, fc.constant('pop'));
  fc.assert(
    fc.property(fc.array(numberOrPop, { maxLength: 80, size: 'max' }), (steps) => {
      const heap = new Heap<number>((a, b) => a - b);
      let sorted = [];
      const untilEmpty = steps.map(() => 'pop');
      for (const step of [...steps, ...untilEmpty]) {
        if (step === 'pop') heap.pop();
        else heap.push(step as number);
        sorted = step === 'pop' ? sorted.slice(1) : [...sorted, step].sort((a, b) => a - b);
        expect(heap.peek()).toBe(sorted[0]);
        expect(heap.size).toBe(sorted.length);
      }
    }),
  );
});
