import { Community, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { damaged, expectRefusal, pathsIn } from '../support/refusals.js';
import { options as feudOptions } from '../support/saved-feud.js';
import { options as villageOptions } from '../support/saved-village.js';
import { readSave } from '../support/saves.js';

/** Something with a memory of its own, to restore a committed save into. */
function createFor(name) {
  const { member, ...shared } = name.endsWith('v1') ? villageOptions() : feudOptions();
  const isTown = name.startsWith('community');
  const subject = isTown ? new Community({ ...shared, member }) : new NpcMemory(shared);
  (isTown ? subject.add('baker') : subject).remember('steal');
  return subject;
}

const DAMAGE = [undefined, null, -0.5, 1e300, 'odd', [null], {}];

describe.each(['npc-memory', 'community'])('a %s save', (kind) => {
  test.each([1, 2, 3])(
    'of version %i, damaged anywhere, is refused by name or still opens whole',
    (version) => {
      const name = `${kind}.v${version}`;
      const save = readSave(name);
      const subject = createFor(name);
      const before = JSON.stringify(subject);
      const faults = [];
      for (const path of pathsIn(save)) {
        for (const value of DAMAGE) {
          const note = (fault) => faults.push(`${path} = ${JSON.stringify(value)}: ${fault}`);
          try {
            subject.restore(damaged(save, path, value));
          } catch ({ message }) {
            if (!/\bsave\b.* must be .*, got /.test(message) && !message.startsWith("the clock's"))
              note(message);
            if (JSON.stringify(subject) !== before) note('changed what it was restored into');
            continue;
          }
          const saved = JSON.stringify(subject);
          subject.restore(JSON.parse(saved));
          if (JSON.stringify(subject) !== saved) note('saves what does not load unchanged');
          subject.restore(JSON.parse(before));
        }
      }
      expect(faults).toEqual([]);
    },
  );
});

const NAME = 'must be a string of 1 to 256 characters';
const SHARE = 'must be a finite number from 0 to 1';

describe.each(
  Object.entries({
    'npc-memory.v1': [
      ['accounts.0.extra', 1, TypeError, 'a key of save.accounts[0] '],
      [
        'accounts.0.pools',
        new Array(10_001),
        RangeError,
        'pools must be an array of at most 10000',
      ],
      ['accounts.1.actor', 'hero', RangeError, 'save.accounts[1].actor must be listed once'],
      ['accounts.0.pools.0.gained', -1, RangeError, 'save.accounts[0].pools[0].journal.gained'],
      ['accounts.0.pools.0.receipts', [1, 1], RangeError, 'journal.receipts must be rows of 3'],
      ['accounts.0.cooldowns.0.time', '0', TypeError, 'save.accounts[0].cooldowns[0].time'],
      ['maxMemories', undefined, TypeError, 'save.maxMemories must be a whole number'],
      ['memories.0.hop', 1, TypeError, 'a key of save.memories[0] '],
      ['memories.1.weight', null, TypeError, 'save.memories[1].weight'],
    ],
    'npc-memory.v2': [
      ['nextId', 1, TypeError, 'a key of save '],
      ['memories.3.credence', 1.1, RangeError, `save.memories[3].credence ${SHARE}`],
      ['accounts.0.quotas.0.count', 0.5, RangeError, 'save.accounts[0].quotas[0].count'],
      [
        'accounts.1.pools.0.journal.receipts.0',
        0,
        RangeError,
        'a deed in save.accounts[1].pools[0].journal.receipts',
      ],
      [
        'accounts.1.pools.0.journal.writes.4',
        3e15,
        RangeError,
        'an amount in save.accounts[1].pools[0].journal.writes',
      ],
    ],
    'npc-memory.v3': [
      ['kind', 'Community', TypeError, 'save.kind must be "NpcMemory"'],
      ['version', 4, RangeError, 'save.version must be 1 to 3, the newest this release can read'],
      ['nextId', 2, RangeError, 'an id in save.memories must be used once, and under nextId'],
      ['memories.1.id', 1, RangeError, 'an id in save.memories must be used once'],
      ['memories.1.deed', 1, RangeError, 'a deed in save.memories must be remembered once'],
      ['memories.0.data', '{', RangeError, 'save.memories[0].data must be JSON text'],
      ['memories.0.data', {}, TypeError, 'save.memories[0].data must be JSON text'],
      ['memories.0.hops', 1001, RangeError, 'save.memories[0].hops'],
      ['options.0.maxMemories', undefined, TypeError, 'save.options[0].maxMemories'],
      ['accounts.1.actor', 'hero', RangeError, 'save.accounts[1].actor must be listed once'],
      ['accounts.0.totals.1.name', 'fear', RangeError, 'totals[1].name must be listed once'],
      ['accounts.0.totals.0.writes', [], RangeError, 'totals[0].writes must be one or more'],
      ['accounts.0.totals.0.writes', [1, 0, 2], RangeError, 'totals[0].writes must be rows of 4'],
      ['accounts.0.allowances.0.kind', 'gift', RangeError, 'save.accounts[0].allowances[0].kind'],
    ],
    'community.v1': [
      ['nextDeed', 6, RangeError, 'save.deeds[4].id'],
      ['deeds.0.weight', '1', TypeError, 'save.deeds[0].weight'],
      ['deeds.1.had.0.1', 5, RangeError, 'a place in save.deeds[1].had[0]'],
      [
        'deeds.1.had.0.1',
        3,
        RangeError,
        'a deed of save.members[2] must be one that it believes so',
      ],
      ['deeds.1.views.0.0', 0, RangeError, 'a place in save.deeds[1].views must be a place in had'],
      [
        'members.1.id',
        'baker',
        RangeError,
        'save.members[1].id must be sorted after the one before',
      ],
      [
        'members.0.memories.1.0',
        3,
        RangeError,
        'save.members[0].memories[1][0] must be one of save.deeds',
      ],
      [
        'members.0.memories.1.0',
        1,
        RangeError,
        'a deed in save.members[0].memories must be remembered once',
      ],
      ['members.0.memories.0.3', 5, RangeError, 'save.members[0].memories[0][3]'],
      [
        'members.1.memories.1.deed',
        2,
        TypeError,
        'save.members[1].memories[1] must be an array, since it is a deed',
      ],
    ],
    'community.v2': [
      [
        'deeds.1.rowsByHops',
        [2, 1],
        RangeError,
        'rowsByHops must be counts that add up to the rows of had',
      ],
      ['deeds.1.had.1.1', 0, RangeError, 'a place in save.deeds[1].had must be listed once'],
      ['deeds.1.views.0.0', 1, RangeError, 'a place in save.deeds[1].views must be a place in had'],
      ['deeds.1.views.0.3.forgiven', 2, RangeError, `save.deeds[1].views[0][3].forgiven ${SHARE}`],
      ['deeds.1.departed.0', '', RangeError, `save.deeds[1].departed[0] ${NAME}`],
      [
        'deeds.1.targetFactions',
        ['', 'guild'],
        RangeError,
        `save.deeds[1].targetFactions[0] ${NAME}`,
      ],
      [
        'deeds.1.credences',
        [0, 0],
        RangeError,
        'a deed of save.members[0] must be one that it believes so',
      ],
      [
        'members.0.memories.0.6.actor',
        'rival',
        RangeError,
        'a deed of save.members[0] must be one that it believes so',
      ],
      // A number repeats a copy, and the baker's three are all that have been written by then.
      [
        'members.1.memories.0',
        3,
        RangeError,
        'save.members[1].memories[0] must be a whole number from 0 to 2',
      ],
    ],
    'community.v3': [
      ['kind', 'NpcMemory', TypeError, 'save.kind must be "Community"'],
      ['maxDeeds', 2, RangeError, 'save.deeds must be an array of at most 2'],
      ['deeds.1.id', 1, RangeError, 'save.deeds[1].id'],
      ['deeds.2.provokedBy', 3, RangeError, 'save.deeds[2].provokedBy'],
      [
        'deeds.0.believers.1.members.3',
        0,
        RangeError,
        'a place in save.deeds[0].believers[1].members must be listed once',
      ],
      [
        'deeds.0.believers.0.members',
        [0, 1, 2, 1],
        TypeError,
        'a place in save.deeds[0].believers[0].members',
      ],
      [
        'deeds.4.believers',
        [],
        RangeError,
        'a deed in save.members[1].copies must be one that it has learnt of',
      ],
      [
        'deeds.0.believers.0.state',
        'faint',
        RangeError,
        'a deed of save.members[0] must be one that it believes so',
      ],
      ['retracted.0.id', 1, RangeError, 'save.retracted[0].id must be that of no tracked deed'],
      ['members.1.ties', [1, 1], RangeError, 'save.members[1].ties must be to other members'],
      ['members.1.ties', [0, 2], RangeError, 'a trust in save.members[1].ties'],
      [
        'members.2.id',
        'baker',
        RangeError,
        'save.members[2].id must be sorted after the one before',
      ],
    ],
  }),
)('%s', (name, rows) => {
  test.each(rows)('is refused with a damaged %s (%#)', (path, value, Kind, text) => {
    expectRefusal(() => createFor(name).restore(damaged(readSave(name), path, value)), Kind, text);
  });
});

test('a save that denies its rules is refused without any', () => {
  const save = { ...readSave('npc-memory.v3'), hasRules: false };
  expectRefusal(
    () => NpcMemory.fromJSON(save),
    RangeError,
    'pool must be left out of a save without rules',
  );
  expectRefusal(() => NpcMemory.fromJSON({ ...save, memories: [] }), RangeError, 'save.accounts');
});
