import { CharacterLife } from './character-life.js';
import { RULEBOOKS } from './rulebooks.js';
import { TownLife } from './town-life.js';

const programs = {};
export { programs as TOWN_PROGRAMS };

for (const rulebook of RULEBOOKS) {
  for (const [kind, options] of Object.entries({
    open: {},
    shy: { isShy: true, maxDeeds: 12 },
  })) {
    programs[`town-${rulebook}-${kind}`] = (play) => {
      const life = new TownLife(play, `${kind} ${rulebook}`, rulebook, options);
      life.datesAhead = kind === 'open';
      life.found();
      life.live(300);
      life.surveyAll();
    };
  }
}

programs['town-patches'] = (play) => {
  const life = new TownLife(play, 'town patches', 'mixed', { isShy: true });
  life.found();
  for (const [patch, maxDeeds] of [
    ['trimmed', undefined],
    ['mixed', 40],
    ['rebalanced', 8],
  ]) {
    life.live(100);
    life.maxDeeds = maxDeeds;
    life.loadUnder(patch);
    life.surveyAll();
  }
  life.live(100);
  life.surveyAll();
};

// Memories that had run out come back when the clock does, and are news again. Nobody is full.
programs['town-rewound-clock'] = (play) => {
  const life = new TownLife(play, 'town rewound', 'fades');
  for (const id of ['ann', '9', 'éva']) life.add(id);
  life.call('connect', 'ann', '9');
  life.call('connect', '9', 'éva');
  life.call('witness', { type: 'feast', actor: 'player' }, ['ann']);
  for (const days of [8, -3, 0.5, -5.5]) {
    life.wait(days);
    life.talk('gossip');
    life.surveyAll();
  }
};

/** A town that is saved in the middle of things: news is on its way, and someone has left. */
function playUpToSave(play, name, { rulebook, patch, ...options }) {
  const life = new TownLife(play, `before ${name}`, rulebook, options);
  const spread = (deeds) => {
    for (let count = 0; count < deeds; count++) {
      life.talk('gossip');
      life.wait(0.125);
      life.witness();
    }
  };
  life.found();
  life.live(150);
  spread(8);
  if (patch) life.loadUnder(patch);
  spread(4);
  const tellers = life.town.getMembers().flatMap((id) => life.town.get(id).memories);
  const leaver = tellers.findLast(({ toldBy }) => toldBy && life.town.has(toldBy))?.toldBy;
  life.leaver = life.town.get(leaver ?? life.someone());
  life.town.remove(life.town.getMembers().find((id) => life.town.get(id) === life.leaver));
  life.withSomeone((id, npc) => life.resize(id, npc, 11));
  return life;
}

/** Each is played under `rulebook`, then under `patch`, and saved. It is loaded under both. */
const SAVES = {
  'town-no-rules': { rulebook: 'no-rules', isShy: true },
  'town-open-pools': { rulebook: 'open-pools' },
  'town-untracked-deeds': { rulebook: 'mixed', isShy: true, maxDeeds: 6 },
  'town-dropped-rules': { rulebook: 'mixed', patch: 'trimmed' },
  'town-rebalanced': { rulebook: 'mixed', patch: 'rebalanced', isOneWay: true },
  'town-starter': { rulebook: 'starter', isShy: true },
  'town-minecraft': { rulebook: 'minecraft' },
};

for (const [name, setting] of Object.entries(SAVES)) {
  const { rulebook, patch, isShy, isOneWay } = setting;
  programs[`save-${name}`] = (play) => {
    let past;
    const save = play.oldSave(name, (before) => (past = playUpToSave(before, name, setting)).town);
    const { day, deeds } = play.settle('the time of the save', () => ({
      day: past.day,
      deeds: past.deeds,
    }));
    for (const book of new Set([patch ?? rulebook, isOneWay ? patch : rulebook])) {
      // With no `maxDeeds` given, the save's has to hold.
      const life = new TownLife(play, `after ${name} ${book}`, book, { isShy });
      Object.assign(life, { day, deeds, isPatched: patch !== undefined });
      life.load(save);
      life.surveyAll();
      for (let deed = 1; deed <= deeds + 1; deed++) {
        life.call('getDeed', deed);
        life.call('whoKnows', deed);
      }
      // Everyone talks to everyone, which shows who has had what.
      const members = life.town.getMembers();
      for (const from of members) {
        for (const to of members) if (to !== from) life.talk('tell', from, to);
      }
      life.play.make('town.restore(save)', () => life.town.restore(save));
      for (let count = 0; count < 8; count++) life.retractOld();
      life.live(100);
      life.surveyAll();
    }
  };
}

// A member who left is an ordinary character, whose save still has hearsay and pool receipts.
programs['save-npc-who-left-town'] = (play) => {
  const name = 'npc-who-left-town';
  let past;
  const save = play.oldSave(
    name,
    (before) => (past = playUpToSave(before, name, { rulebook: 'mixed' })).leaver,
  );
  const life = new CharacterLife(play, `after ${name}`, 'mixed', 'plain');
  life.looksBack = false;
  life.wait(play.settle('the day of the save', () => past.day));
  life.load(save);
  life.surveyAll();
  life.live(80);
  life.surveyAll();
};
