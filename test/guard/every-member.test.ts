import * as library from 'grudgebook';
import ts from 'typescript';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PROGRAMS } from './all-programs.js';
import { ReleaseFolder } from './release-folder.js';
import { isStatic, publicMembers, readReleasedApi } from './released-api.js';
import { Replay } from './transcript.js';

/** Enough programs to reach every member. None passes a method as a callback by itself. */
const TOUR = [
  ...['constants', 'match-summaries', 'random', 'player-memory', 'tracker-short-window'],
  ...['habits-steady', 'ai-boss', 'forecasts-listed', 'npc-rules-and-bands', 'npc-patches'],
  ...['npc-short-form', 'town-mixed-open'],
];

/**
 * The library, changed so that each call from outside gets an index and a list after the released
 * parameters, as a callback of `map` would. `unreached` loses each export and member as it is used.
 */
function callAsCallbacks(api) {
  const unreached = new Set();
  let depth = 0;

  const wrap = (name, original, parameterCount) => {
    unreached.add(name);
    return function (...given) {
      if (depth > 0) return original.apply(this, given);
      unreached.delete(name);
      const released = Array.from({ length: parameterCount }, (_, place) => given[place]);
      depth++;
      try {
        return original.call(this, ...released, 1, ['a', 'list']);
      } finally {
        depth--;
      }
    };
  };

  const functions = {};
  for (const { name, parameters } of api.functions) {
    functions[name.text] = wrap(name.text, library[name.text], parameters.length);
  }

  for (const declaration of api.classes) {
    const members = publicMembers(declaration).filter((it) => it.name && it.parameters);
    for (const member of members) {
      const key = member.name.text;
      const overloads = members.filter((it) => it.name.text === key && it.kind === member.kind);
      if (member !== overloads[0]) continue;
      const className = declaration.name.text;
      const owner = isStatic(member) ? library[className] : library[className].prototype;
      const slot = ts.isGetAccessor(member) ? 'get' : ts.isSetAccessor(member) ? 'set' : 'value';
      const before = Object.getOwnPropertyDescriptor(owner, key);
      const count = Math.max(...overloads.map((it) => it.parameters.length));
      const wrapped = wrap(`${className}.${key} (${slot})`, before[slot], count);
      Object.defineProperty(owner, key, { [slot]: wrapped });
      onTestFinished(() => void Object.defineProperty(owner, key, { [slot]: before[slot] }));
    }
  }

  for (const { name } of api.constants) unreached.add(name.text);
  const get = (_, name) => {
    if (!functions[name]) unreached.delete(name);
    return functions[name] ?? library[name];
  };
  return { library: new Proxy({}, { get }), unreached };
}

describe.each(ReleaseFolder.all())('release $version', (release) => {
  test('every export and method is used, and ignores what a callback is also passed', () => {
    const changed = callAsCallbacks(readReleasedApi(release));
    expect(changed.unreached).toContain('NpcMemory.forgetActor (value)');
    for (const name of TOUR) {
      new Replay(changed.library, release, release.readTranscript(name)).run(name, PROGRAMS[name]);
    }
    expect([...changed.unreached]).toEqual([]);
  });
});
