// A refusal says where the save is damaged, in the names that the save itself uses.
import { Community, NpcMemory } from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { damaged, pathsIn } from '../support/refusals.js';
import { options as feudOptions } from '../support/saved-feud.js';
import { options as villageOptions } from '../support/saved-village.js';
import { readSave } from '../support/saves.js';

function messageOf(name, save) {
  const { rules, clock } = name.endsWith('v1') ? villageOptions() : feudOptions();
  try {
    (name.startsWith('community') ? Community : NpcMemory).fromJSON(save, { rules, clock });
  } catch ({ message }) {
    return message;
  }
}

/** One path for each kind of place, such as the weight of the first memory that has one. */
function kindsOfPlace(save) {
  const kindOf = (path) => path.replace(/\d+(?=\.)/g, '');
  return [...new Map(pathsIn(save).map((path) => [kindOf(path), path])).values()];
}

describe.each(['npc-memory', 'community'])('a %s save', (kind) => {
  test.each(kindsOfPlace(readSave(`${kind}.v3`)))(
    'damaged at %s is refused by that name',
    (path) => {
      const message = messageOf(`${kind}.v3`, damaged(readSave(`${kind}.v3`), path, { odd: 1 }));
      const field = `save.${path}`.replace(/(\.\d+)+$/, '').replace(/\.(\d+)/g, '[$1]');
      expect(message).toContain(field);
    },
  );

  // A migration may have moved the field by the time that it is checked.
  describe.each([1, 2])('of version %i', (version) => {
    const name = `${kind}.v${version}`;
    // `data` may be anything, some fields are no longer read, and a lost id shows where it is missed.
    const unnamed = /\b(data|clock|witnessedAt|views\.\d+\.2|deeds\.\d+\.id)\b/;
    const paths = kindsOfPlace(readSave(name)).filter((path) => !unnamed.test(path));

    test.each(paths)('damaged at %s is refused by its key', (path) => {
      const message = messageOf(name, damaged(readSave(name), path, { odd: 1 }));
      expect(message).toMatch(new RegExp(`save\\S*\\.${path.match(/[a-z]+/gi).at(-1)}\\b`));
    });
  });
});
