import { STATE, type CommunityState } from '../community/community-state.js';
import { refuse } from '../core/errors.js';
import { MIND } from '../npc/character.js';
import type { Mind } from '../npc/mind.js';

/** What is watched, as a list of minds by id. A lone character's id is the empty string. */
export interface Subject {
  readonly isLone: boolean;
  readTime(): number;
  checkFeeling(field: string, name: unknown): string;
  ids(): string[];
  mindOf(id: string): Mind | undefined;
  /** The ids that may have changed, come or gone since the last call. Undefined if any may have. */
  takeChanges(): readonly string[] | undefined;
}

export function checkSubject(watch: unknown): Subject {
  const given = Object(watch) as { [STATE]?: CommunityState; [MIND]?: Mind };
  if (given[STATE]) return watchTown(given as Required<typeof given>);
  if (given[MIND]) return watchCharacter(given as Required<typeof given>);
  return refuse('options.watch', 'a Community or an NpcMemory', watch, false);
}

function watchTown(town: { readonly [STATE]: CommunityState }): Subject {
  let known: CommunityState | undefined;
  let place = -1;
  return {
    isLone: false,
    readTime: () => town[STATE].customs.readTime(),
    checkFeeling: (field, name) => town[STATE].customs.checkFeeling(field, name),
    ids: () => town[STATE].roster.list().map(({ id }) => id),
    mindOf: (id) => town[STATE].roster.find(id)?.member.npc[MIND],
    takeChanges() {
      // A load swaps the state, and its log with it.
      const reading = town[STATE].changes.readFrom(town[STATE] === known ? place : -1);
      known = town[STATE];
      place = reading.place;
      return reading.ids;
    },
  };
}

function watchCharacter(npc: { readonly [MIND]: Mind }): Subject {
  let known: Mind | undefined;
  let revision = 0;
  return {
    isLone: true,
    readTime: () => npc[MIND].readTime(),
    checkFeeling: (field, name) => npc[MIND].policy.checkFeeling(field, name),
    ids: () => [''],
    mindOf: (id) => (id === '' ? npc[MIND] : undefined),
    takeChanges() {
      const isSame = npc[MIND] === known && known.revision === revision;
      known = npc[MIND];
      revision = known.revision;
      return isSame ? [] : undefined;
    },
  };
}
