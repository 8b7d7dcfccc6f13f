import { Community } from 'grudgebook';

/** A theft spreads through a village, a thief admires it, and a lie is exposed. */
export function playVillage(): void {
  const village = new Community({
    member: (id) =>
      id === 'thief'
        ? { appraise: ({ type, weight }) => (type === 'steal' ? -weight : weight) }
        : {},
  });
  const villagers = ['merchant', 'baker', 'guard', 'thief'];
  for (const id of villagers) village.add(id);
  village.connect('merchant', 'baker');
  village.connect('baker', 'guard', 0.8);
  village.connect('baker', 'thief');

  const row = (label: string, cells: (string | number)[]): void =>
    console.log(label.padEnd(40) + cells.map((cell) => String(cell).padStart(9)).join(''));
  const report = (label: string): void =>
    row(
      label,
      villagers.map((id) => village.get(id).getAttitude({ actor: 'player' })),
    );
  const gossip = (): void => {
    const tellings = village.gossip();
    const tellers = new Set(tellings.map(({ from }) => from));
    report(`  ${[...tellers].join(', ')} tells ${tellings.map(({ to }) => to).join(', ')}`);
  };

  row('Attitudes to the player', villagers);
  village.witness({ type: 'steal', weight: -10, actor: 'player' }, ['merchant']);
  report('The merchant sees the player steal');
  gossip();
  gossip();
  const lie = village.witness({ type: 'attack', weight: -20, actor: 'player' }, ['baker']);
  report('The baker is fed a lie about an attack');
  gossip();
  village.retract(lie);
  report('The lie is exposed');
  const [rumour] = village.get('guard').memories;
  console.log(`Guard: "I know what you did. The ${rumour?.toldBy} told me."`);
}
