/** Plays one scene with the copy of the library that it is given, and prints what came of it. */
module.exports = ({ EventType, MemoryTracker, NpcMemory }) => {
  const tracker = new MemoryTracker();
  for (let card = 0; card < 4; card++) tracker.onCardPlayed('attack');
  const merchant = new NpcMemory();
  merchant.remember(EventType.Steal, -3, 'rare herb');
  console.log(tracker.getMemory().favoursAttack(), merchant.getAttitude());
};
