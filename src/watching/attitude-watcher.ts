import { checkList, checkName, checkNumber, checkObject, optional } from '../core/checks.js';
import { refuse } from '../core/errors.js';
import { checkBands } from '../npc/create-bands.js';
import { BandKeeper } from './band-keeper.js';
import { checkSubject, LONE } from './subject.js';
import { EVERYONE, fillIn, MAX_WATCHED_ACTORS, type GivenSettings } from './settings.js';
import { loadWatcher, saveWatcher } from './watcher-save.js';
import type { AttitudeWatcherOptions, AttitudeWatcherSave } from './watcher-types.js';
import type { PolledChange, WatchedPair } from './watcher-types.js';

// Symbols, so that no field or method of a game's subclass can collide with them.
const KEEPER: unique symbol = /* @__PURE__ */ Symbol('keeper');
const GIVEN: unique symbol = /* @__PURE__ */ Symbol('given');
const VALUES: unique symbol = /* @__PURE__ */ Symbol('values');

const OPTION_KEYS = ['watch', 'actors', 'feeling', 'bands', 'otherwise', 'margin'];

/**
 * Tells the game when an attitude or a feeling crosses a line, whatever moved it. A poll costs as
 * much as has changed, however large the town, and a discarded watcher costs nothing.
 *
 * @example
 * ```ts
 * import { AttitudeWatcher, Community } from 'grudgebook';
 *
 * const town = new Community();
 * town.add('guard');
 * const watcher = new AttitudeWatcher({
 *   watch: town,
 *   actors: ['player'],
 *   bands: [{ under: -25, value: 'hostile' }],
 *   otherwise: 'calm',
 * });
 * town.witness({ type: 'attack', weight: -30, actor: 'player' }, ['guard']);
 * watcher.poll(); // => [{ member: 'guard', actor: 'player', from: 'calm', to: 'hostile' }]
 * ```
 */
export class AttitudeWatcher<
  const Value = string,
  Feeling extends string = string,
  Type extends string = string,
  Data = unknown,
  Watched = unknown,
> {
  /** @internal */
  declare [KEEPER]: BandKeeper;
  /** @internal */
  declare readonly [GIVEN]: GivenSettings;
  /**
   * By the band's number.
   * @internal
   */
  declare readonly [VALUES]: readonly Value[];

  /** Starts from the bands as they are now. A member who is added later starts from its baseline's. */
  constructor(options: AttitudeWatcherOptions<Value, Feeling, Type, Data, Watched>) {
    const fields = checkObject('options', options, OPTION_KEYS);
    const subject = checkSubject(fields.watch);
    const bands = checkBands<Value>('options.bands', fields.bands);
    if (!('otherwise' in fields))
      refuse('options.otherwise', 'the value above every band', undefined, false);
    const { rules } = subject.timekeeping;
    const { actors, feeling } = fields;
    this[GIVEN] = {
      unders: bands.map((band) => band.under),
      margin: optional(checkNumber, 'options.margin', fields.margin, 0),
      actors:
        actors === undefined
          ? actors
          : checkList('options.actors', actors, MAX_WATCHED_ACTORS, checkName),
      feeling: feeling === undefined ? feeling : rules.checkFeeling('options.feeling', feeling),
    };
    this[VALUES] = [...bands.map((band) => band.value), fields.otherwise as Value];
    this[KEEPER] = new BandKeeper(subject, fillIn(this[GIVEN]));
  }

  /** Loads what `toJSON` wrote. The next poll lists what had not been listed when it was saved. */
  static fromJSON<
    const Value = string,
    Feeling extends string = string,
    Type extends string = string,
    Data = unknown,
    Watched = unknown,
  >(
    data: unknown,
    options: AttitudeWatcherOptions<Value, Feeling, Type, Data, Watched>,
  ): AttitudeWatcher<Value, Feeling, Type, Data, Watched> {
    const watcher = new AttitudeWatcher(options);
    watcher.restore(data);
    return watcher;
  }

  /** The changes of band since the last poll, by member and then actor. */
  poll(): readonly PolledChange<Value, Watched>[] {
    const values = this[VALUES];
    return Object.freeze(
      this[KEEPER].poll().map(({ member, actor, from, to }) =>
        Object.freeze({
          ...(member && { member }),
          ...(actor && { actor }),
          from: values[from]!,
          to: values[to]!,
        }),
      ) as PolledChange<Value, Watched>[],
    );
  }

  /** A band's value as of the last poll. A member or an actor that is not watched is a RangeError. */
  get(pair: WatchedPair = {}): Value {
    const keeper = this[KEEPER];
    const { subject, settings } = keeper;
    const fields = checkObject('query', pair, subject.isLone ? ['actor'] : ['member', 'actor']);
    const member = subject.isLone ? LONE : checkName('query.member', fields.member);
    const actor = optional(checkName, 'query.actor', fields.actor);
    const place = settings.actors.indexOf(actor ?? EVERYONE);
    if (place < 0) refuse('query.actor', 'one of options.actors', actor, actor !== undefined);
    const bands =
      keeper.bandsOf(member) ?? refuse('query.member', 'a member of the community', member, true);
    return this[VALUES][bands[place]!]!;
  }

  /** The bands as of the last poll, as plain JSON. */
  toJSON(): AttitudeWatcherSave {
    return saveWatcher(this[KEEPER]);
  }

  /** Loads a save in place, keeping the options. An actor that the save lacks starts from the present. */
  restore(data: unknown): void {
    this[KEEPER] = loadWatcher(data, this[KEEPER].subject, this[GIVEN]);
  }
}
