import { Community, explainAttitude } from 'grudgebook';
import * as library from 'grudgebook';
import { describe, expect, test } from 'vitest';
import { openRulebook } from '../guard/programs/rulebooks.js';
import { ReleaseFolder } from '../guard/release-folder.js';
import { options } from '../support/saved-village.js';
import { readSave, throughJson } from '../support/saves.js';

describe('in community.v1', () => {
  const [THEFT, GIFT, KILL] = [2, 5, 6];

  /** How each member's attitude to an actor is changed by `act`, without the zeros. */
  function changes(actor, act) {
    const town = Community.fromJSON(readSave('community.v1'), options());
    const before = town.getMembers().map((id) => town.get(id).getAttitude(actor));
    act(town);
    town.restore(throughJson(town));
    const moves = town
      .getMembers()
      .map((id, at) => [id, town.get(id).getAttitude(actor) - before[at]]);
    return Object.fromEntries(moves.filter(([, move]) => move !== 0));
  }

  test.each([
    {
      name: 'informing tops up a rumour, and leaves a witness alone',
      act: (town) => town.inform(THEFT, ['guard', 'merchant', 'miller']),
      moved: { guard: -3, miller: -5 },
    },
    {
      name: 'informing tops up a rumour in a pool',
      actor: 'rival',
      act: (town) => town.inform(GIFT, ['baker']),
      moved: { baker: 4 },
    },
    {
      name: "a lie beats a rumour's credibility, and not a witness's",
      act: (town) => town.inform(THEFT, ['guard', 'merchant'], { actor: 'beggar', from: 'hero' }),
      moved: { guard: 2 },
    },
    {
      name: 'revealing another culprit keeps each credibility and appraisal',
      actor: 'beggar',
      act: (town) => town.reveal(THEFT, { actor: 'beggar' }),
      moved: { guard: -2, merchant: -5, thief: 2.5 },
    },
    {
      name: 'revealing another culprit takes a deed out of its pool',
      act: (town) => town.reveal(KILL, { actor: 'beggar' }),
      moved: { merchant: 40 },
    },
    { name: 'revealing the truth changes nothing', act: (town) => town.reveal(THEFT), moved: {} },
    {
      name: 'a pardon takes its share of what a pool took in',
      act: (town) => town.forgive({ deed: KILL }, { share: 0.5 }),
      moved: { merchant: 20 },
    },
    {
      name: 'a pardon outlasts a better copy',
      act: (town) => [town.forgive('steal'), town.inform(THEFT, ['guard'])],
      moved: { guard: 2, merchant: 5 },
    },
  ])('$name', ({ actor = 'hero', act, moved }) => expect(changes(actor, act)).toEqual(moved));
});

describe('version 1 noted only the weight that a member had had', () => {
  const THEFT = { id: 1, type: 'steal', timestamp: 0, weight: -10, actor: 'hero' };

  /** A version-1 town of one guard. */
  function open(notes, memories) {
    return Community.fromJSON({
      kind: 'Community',
      version: 1,
      maxDeeds: 10,
      nextDeed: 2,
      deeds: [{ ...THEFT, ...notes }],
      members: [{ id: 'guard', maxMemories: 20, maxActors: 1000, memories }],
    });
  }

  test.each([
    { guard: 'saw it and forgot', weight: -10, memories: [], swayedBy: [] },
    { guard: 'heard 40% of it and forgot', weight: -4, memories: [], swayedBy: [0.4, 0.45, 1] },
    {
      guard: 'remembers believing it by 45%',
      weight: -2,
      memories: [[1, -2, 1, 'crier', 0.45]],
      swayedBy: [0.45, 1],
    },
    {
      guard: 'remembers 40% of it, and not how credible that was',
      weight: -4,
      memories: [[1, -4, 1, 'crier', 0]],
      swayedBy: [0.4, 0.45, 1],
    },
  ])('a guard who $guard is swayed by lies of credence $swayedBy', (row) => {
    const sways = (credence) => {
      const town = open({ had: [[row.weight, 0]] }, row.memories);
      town.inform(1, ['guard'], { actor: 'beggar', from: 'hero', trust: credence });
      return town.whoBlames(1, 'beggar').length > 0;
    };
    expect([0.35, 0.4, 0.45, 1].filter(sways)).toEqual(row.swayedBy);
  });

  test.each([
    { guard: 'has no memory of it ignored it', memories: [], appraisal: false },
    { guard: 'remembers it did not ignore it', memories: [[1, 0]], appraisal: 0 },
  ])('at an appraisal of 0, a guard who $guard', ({ memories, appraisal }) => {
    const town = open({ had: [[0, 0]], views: [[0, 0]] }, memories);
    expect(town.toJSON().deeds[0].views).toEqual([[0, appraisal]]);
  });
});

describe.each([
  { name: 'town-no-rules', rulebook: 'no-rules' },
  { name: 'town-open-pools', rulebook: 'open-pools' },
  { name: 'town-untracked-deeds', rulebook: 'mixed' },
  { name: 'town-dropped-rules', rulebook: 'trimmed' },
  { name: 'town-rebalanced', rulebook: 'rebalanced' },
  { name: 'town-starter', rulebook: 'starter' },
  { name: 'town-minecraft', rulebook: 'minecraft' },
])("in the first release's $name", ({ name, rulebook }) => {
  function open() {
    const files = new ReleaseFolder('1.0.0');
    const save = JSON.parse(files.read(`saves/${name}.json`));
    const now = Math.max(...save.deeds.map(({ timestamp }) => timestamp));
    const { rules } = openRulebook({ library, files }, rulebook);
    const town = Community.fromJSON(save, { rules, clock: () => now });
    const deeds = save.deeds.map(({ id }) => id).filter((id) => town.getDeed(id));
    const attitudes = (actor?) => town.getMembers().map((id) => town.get(id).getAttitude(actor));
    return { town, deeds, attitudes };
  }

  test('revealing the truth changes no attitude', () => {
    const { town, deeds, attitudes } = open();
    const before = attitudes();
    for (const deed of deeds) town.reveal(deed);
    town.restore(throughJson(town));
    expect(attitudes()).toEqual(before);
  });

  test('a forgiven deed leaves no memory that counts against anyone, even once all are informed', () => {
    const { town, deeds } = open();
    for (const deed of deeds) town.forgive({ deed });
    for (const deed of deeds) town.inform(deed, town.getMembers());
    town.restore(throughJson(town));
    const reasons = town.getMembers().flatMap((id) => explainAttitude(town.get(id)).reasons);
    expect(
      reasons.filter(({ memory, value }) => deeds.includes(memory?.deed) && value < 0),
    ).toEqual([]);
  });

  test('a scapegoat who is blamed for every deed is cleared by retracting them', () => {
    const { town, deeds, attitudes } = open();
    const before = attitudes('scapegoat');
    for (const deed of deeds) town.reveal(deed, { actor: 'scapegoat' });
    expect(attitudes('scapegoat')).not.toEqual(before);
    town.restore(throughJson(town));
    for (const deed of deeds) town.retract(deed);
    expect(attitudes('scapegoat')).toEqual(before);
  });
});
