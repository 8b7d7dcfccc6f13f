/** Each member makes half of its ties, to others at random, and gets the rest. Default hearsay. */
export function buildTown({ Community, createRandom }, members, ties, more = {}) {
  const random = createRandom('town');
  const ids = Array.from({ length: members }, (_, index) => `npc${index}`);
  const world = { day: 0 };
  const options = { clock: () => world.day, maxDeeds: members / 10, ...more };
  const town = new Community(options);
  for (const id of ids) town.add(id);
  ids.forEach((id, index) => {
    for (let tie = 0; tie < ties / 2; tie++) {
      town.connect(id, ids[(index + 1 + Math.floor(random() * (members - 1))) % members]);
    }
  });
  /** A new day, with this many thefts that one member each has seen. */
  const witness = (deeds) => {
    world.day++;
    for (let deed = 0; deed < deeds; deed++) {
      town.witness({ type: 'steal', weight: -10, actor: 'player' }, [
        ids[Math.floor(random() * members)],
      ]);
    }
  };
  const settle = () => {
    while (town.gossip().length > 0);
  };
  return { town, ids, world, options, witness, settle };
}
