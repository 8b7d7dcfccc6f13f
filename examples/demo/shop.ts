import { createBands, explainAttitude, NpcMemory, NpcRules } from 'grudgebook';
import type { AttitudeReason } from 'grudgebook';

const rules = new NpcRules({
  types: {
    talk: { weight: 1, cooldown: 1, pool: 'familiarity' },
    steal: { weight: -12, fade: { halfLife: 7 } },
    insult: { weight: -4, fade: { hold: 2, duration: 6 }, stack: { multiplier: 0.5 } },
    gift: { weight: 6, fade: { halfLife: 30 } },
  },
  pools: { familiarity: { min: 0, max: 10 } },
});

const greeting = createBands(
  [
    { under: -5, value: 'Get out of my shop.' },
    { under: 0, value: 'Keep your hands where I can see them.' },
    { under: 5, value: 'What will it be?' },
  ],
  'My favourite customer!',
);

/** A shopkeeper is chatted up, robbed, insulted and slowly won back. */
export function playShop(): void {
  let day = 0;
  const shopkeeper = new NpcMemory({ rules, clock: () => day });
  const visits = [
    [1, 'talk', 'the weather'],
    [1, 'talk', 'the weather again'],
    [2, 'steal', 'a rare herb'],
    [3, 'insult', 'her prices'],
    [3, 'insult', 'her hat'],
    [6, 'gift', 'a new hat'],
    [23, 'talk', 'the harvest'],
  ] as const;

  for (const [when, type, context] of visits) {
    day = when;
    const counted = shopkeeper.remember({ type, context });
    const attitude = shopkeeper.getAttitude();
    const outcome = counted ? `"${greeting(attitude)}"` : '(ignored: once a day is enough)';
    console.log(`${`Day ${day}, ${type}: ${context}`.padEnd(32)}${signed(attitude)}  ${outcome}`);
    if (type !== 'gift') continue;
    for (const reason of explainAttitude(shopkeeper).reasons) {
      console.log(`    | ${signed(reason.value)}  ${describe(reason)}`);
    }
  }
}

function describe(reason: AttitudeReason<string>): string {
  if (reason.kind === 'memory') return `${reason.memory.type}: ${reason.memory.context}`;
  return reason.kind === 'pool' ? reason.pool : reason.kind;
}

function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${value.toFixed(1)}`.padStart(6);
}
