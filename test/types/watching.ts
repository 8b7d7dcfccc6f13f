import { AttitudeWatcher, Community, NpcMemory, NpcRules } from 'grudgebook';

const rules = new NpcRules({ types: { attack: {} }, feelings: { fear: {} } });
const town = new Community({ rules });

// The values are a union of those given.
const watcher = new AttitudeWatcher({
  watch: town,
  actors: ['player'],
  bands: [
    { under: -25, value: 'hostile' },
    { under: 25, value: 'neutral' },
  ],
  otherwise: 'friendly',
});
const { to } = watcher.poll()[0]!;
to satisfies 'hostile' | 'neutral' | 'friendly';
// @ts-expect-error it may be `otherwise` too
to satisfies 'hostile' | 'neutral';
// @ts-expect-error a misspelt value
void (watcher.get({ member: 'guard', actor: 'player' }) === 'hostlie');
// @ts-expect-error a write to a change
watcher.poll()[0]!.to = 'neutral';

const loaded = AttitudeWatcher.fromJSON(watcher.toJSON(), {
  watch: new NpcMemory<'steal', { gold: number }>(),
  bands: [{ under: 0, value: 1.5 }],
  otherwise: 1,
});
loaded.get() satisfies 1.5 | 1;

// A change in a community has a member.
for (const { member } of watcher.poll()) town.get(member);
// @ts-expect-error one character is no member
loaded.poll()[0]!.member satisfies string;
watcher satisfies AttitudeWatcher<string>;

// The feeling is one of the rules'.
new AttitudeWatcher({ watch: town, feeling: 'fear', bands: [], otherwise: 0 });
// @ts-expect-error a misspelt feeling
new AttitudeWatcher({ watch: town, feeling: 'faer', bands: [], otherwise: 0 });
// @ts-expect-error a misspelt feeling of one character
new AttitudeWatcher({ watch: town.get('guard'), feeling: 'faer', bands: [], otherwise: 0 });
// @ts-expect-error a string of actors
new AttitudeWatcher({ watch: town, actors: 'player', bands: [], otherwise: 0 });
// @ts-expect-error no value above the bands
new AttitudeWatcher({ watch: town, bands: [] });
