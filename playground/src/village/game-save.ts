import type { CommunitySave } from 'grudgebook';

/** Something in a save that was done at a time, and perhaps by someone. */
interface Mark {
  readonly actor?: string | undefined;
  readonly timestamp: number;
}

function marksIn({ deeds, members }: CommunitySave): Mark[] {
  const ownMarks = members.flatMap(({ memories, accounts = [] }): Mark[] => [
    // The other entries are copies of deeds.
    ...memories.filter((memory) => 'timestamp' in memory),
    ...accounts.flatMap(({ actor, pools, cooldowns }) =>
      [...pools, ...cooldowns].map(({ time }) => ({ actor, timestamp: time })),
    ),
  ]);
  return [...deeds, ...ownMarks];
}

/** A game's save does not say what time it is, so a story resumes from its newest event. */
export function latestDay(save: CommunitySave): number {
  const times = marksIn(save).map(({ timestamp }) => timestamp);
  return Math.ceil(times.reduce((a, b) => Math.max(a, b), times[0] ?? 0));
}

/** Everyone that a member of the save may have an attitude to, with repeats. */
export function actorsIn(save: CommunitySave): string[] {
  return marksIn(save).flatMap(({ actor }) => actor ?? []);
}
