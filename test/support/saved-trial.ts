import { Community } from 'grudgebook';
import { options } from './saved-feud.js';

/** Firebase allows none of these characters in a key. */
export const ODD_NAME = 'a.b/c#$[0]';
export const ODD_DATA = { items: [], owner: null, counts: { 1: 2, 2: 5 }, grid: [[1], []] };

/**
 * A town, under the feud's rules and at time 2, whose save has nearly every field of version 3. It made
 * community.v3.json, and its judge made npc-memory.v3.json.
 */
export function playTrial() {
  const { rules, clock, member } = options();
  const temperament = { baseline: 1, evict: 'weakest', sensitivity: { fear: 2 } };
  const capacities = { maxMemoriesPerActor: 40, maxActors: 9 };
  const town = new Community({
    rules,
    clock,
    maxDeeds: 50,
    member: (id) => (id === 'judge' ? { ...temperament, ...capacities } : member(id)),
  });
  for (const id of ['baker', 'barman', 'judge', ODD_NAME]) town.add(id);
  town.add('guard', { factions: ['guards'] });
  town.add('pedlar', { factions: ['guild'] });
  town.connect('guard', 'judge', 0.9);
  town.connect('baker', 'barman', 0.7, { oneWay: true });
  const judge = town.get('judge');
  judge.maxMemories = 50;

  // A theft that is blamed on a beggar, who is half pardoned. Its victim leaves.
  const theft = town.witness(
    {
      type: 'steal',
      actor: 'hero',
      target: 'pedlar',
      context: 'herb',
      data: ODD_DATA,
      timestamp: 0,
    },
    [{ id: 'baker', actor: 'beggar', exaggeration: 2 }, { id: 'guard', actor: null }, 'pedlar'],
  );
  town.inform(theft, ['judge'], { actor: 'beggar', from: 'crier', trust: 0.5 });
  town.inform(theft, [ODD_NAME], { actor: null });
  town.inform(theft, [ODD_NAME], { from: 'crier', trust: 0.25 });
  town.forgive({ actor: 'beggar' }, { share: 0.5, except: ['baker'] });
  town.setFactions('pedlar', ['monks']);
  town.remove('pedlar');

  // The hero hits back, and the guard tells the judge who began it.
  const blow = town.witness({ type: 'attack', actor: 'rival', target: 'hero' }, ['guard']);
  const answer = town.witness(
    { type: 'attack', actor: 'hero', target: 'rival', provokedBy: blow },
    ['guard'],
  );
  town.tellDeed('guard', 'judge', answer);

  // A cheat behind some chats, and a neighbour's forgotten ups and downs, whose writes are joined.
  const cheat = town.witness({ type: 'cheat', actor: 'rival' }, ['judge']);
  for (let chats = 0; chats < 4; chats++) judge.remember({ type: 'chat', actor: 'rival' });
  town.forgive({ deed: cheat }, { share: 0.25 });
  for (let count = 0; count < 16; count++) {
    judge.remember({ type: 'chat', weight: count % 2 ? -1 : 2, actor: 'neighbour' });
    judge.forget({ actor: 'neighbour' });
  }

  const insult = town.witness({ type: 'insult', actor: 'rival' }, ['baker', ODD_NAME]);
  town.tellDeed('baker', 'barman', insult);
  town.get(ODD_NAME).forget({ deed: insult });
  judge.remember({ type: 'gift', actor: 'hero', target: 'judge', timestamp: 1.75, data: ODD_DATA });
  judge.markMentioned('attack');

  // A lie that is exposed while its only believer is away.
  town.add('pilgrim');
  const lie = town.witness({ type: 'insult', actor: 'hero' }, ['pilgrim']);
  town.remove('pilgrim');
  town.retract(lie);
  return town;
}
