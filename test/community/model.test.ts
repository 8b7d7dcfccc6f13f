import fc from 'fast-check';
import { Community, NpcRules } from 'grudgebook';
import { expect, test } from 'vitest';
import {
  characterOptions,
  clockStep,
  dated,
  event,
  rulesData,
  sometimes,
  step,
} from '../support/npc-arbitraries.js';
import { PlainCommunity } from '../support/plain-community.js';
import { millionths } from '../support/plain-npc.js';
import { throughJson } from '../support/saves.js';

const IDS = ['Smith', '__proto__', 'baker', 'guard', 'miller', 'thief'];
const id = fc.constantFrom(...IDS);
const pair = fc.shuffledSubarray(IDS, { minLength: 2, maxLength: 2 });
const tie = fc.record({ pair, trust: fc.constantFrom(0, 0.3, 0.5, 1, 1), oneWay: fc.boolean() });
const deed = event(['hero', 'hero', 'thief']);
const steps = fc.array(
  fc.oneof(
    step('witness', fc.tuple(deed, fc.array(id, { minLength: 1, maxLength: 3 })), 8),
    step('gossip', undefined, 10),
    step('wait', clockStep, 4),
    step('retract', fc.integer({ min: 0, max: 3 }), 3),
    step('save', fc.boolean(), 2),
    step('tell', pair, 2),
    step('remember', fc.tuple(id, deed), 2),
    step('connect', tie, 2),
    step('disconnect', tie),
    step('replace', id),
    step('forgetActor', id),
  ),
  { maxLength: 45, size: 'max' },
);
const setting = fc.record({
  data: sometimes(rulesData, 5),
  characters: fc.tuple(...IDS.map(() => characterOptions)),
  order: fc.shuffledSubarray(IDS, { minLength: IDS.length }),
  ties: fc.uniqueArray(tie, {
    minLength: 5,
    maxLength: 12,
    selector: (it) => [...it.pair].sort().join(),
  }),
  maxDeeds: fc.constantFrom(2, 5, 1000),
  isShy: fc.boolean(),
});

test('it equals a model that offers every deed over every tie, however it was built', () => {
  fc.assert(
    fc.property(setting, steps, ({ data, characters, order, ties, maxDeeds, isShy }, script) => {
      let now = 0;
      let turn = 0;
      const willTell = (from, to, deed) =>
        !isShy || (from.length + to.length + deed + turn) % 3 > 0;
      const characterOf = (member) => characters[IDS.indexOf(member)];
      const rules = data && new NpcRules(data);
      const optionsWith = (asked) => ({
        rules,
        maxDeeds,
        clock: () => now,
        member: characterOf,
        willTell: (...question) => (asked.push(question), willTell(...question)),
      });

      // The twin is built in another order and never reloaded.
      const asked = [];
      const twinAsked = [];
      let town = new Community<string>(optionsWith(asked));
      const twin = new Community<string>(optionsWith(twinAsked));
      const model = new PlainCommunity(data, maxDeeds, willTell);
      const both = (change) => {
        const result = change(town);
        expect(change(twin)).toEqual(result);
        return result;
      };
      const keysOf = ({ pair: [from, to], oneWay }) => [
        `${from} ${to}`,
        ...(oneWay ? [] : [`${to} ${from}`]),
      ];
      const connect = (it, { pair: [from, to], trust, oneWay }) =>
        it.connect(from, to, trust, { oneWay });
      IDS.forEach((member) => (town.add(member), model.add(member, characterOf(member))));
      order.forEach((member) => twin.add(member));
      ties.forEach(
        (each) => (
          connect(town, each),
          keysOf(each).forEach((key) => model.ties.set(key, each.trust))
        ),
      );
      [...ties].reverse().forEach((each) => connect(twin, each));

      for (const { kind, value } of script) {
        turn++;
        if (kind === 'witness') {
          const input = dated(value[0], now);
          expect(both((it) => it.witness(input, value[1]))).toBe(
            model.witness(input, value[1], now),
          );
        } else if (kind === 'gossip') {
          expect(both((it) => it.gossip())).toEqual(model.gossip(now));
        } else if (kind === 'tell') {
          expect(both((it) => it.tell(...value))).toEqual(model.tell(value[0], value[1], now));
        } else if (kind === 'wait') {
          now += value;
        } else if (kind === 'retract') {
          const lie = Math.max(1, model.nextId - 1 - value);
          expect(both((it) => it.retract(lie))).toBe(model.retract(lie, now));
        } else if (kind === 'save') {
          const save = throughJson(town);
          expect(save).toStrictEqual(town.toJSON());
          if (value) town = Community.fromJSON(save, optionsWith(asked));
          else town.restore(save);
        } else if (kind === 'remember') {
          const input = dated(value[1], now);
          const expected = model.members.get(value[0]).remember(input, now);
          expect(both((it) => it.get(value[0]).remember(input))).toBe(expected);
        } else if (kind === 'connect') {
          both((it) => connect(it, value));
          keysOf(value).forEach((key) => model.ties.set(key, value.trust));
        } else if (kind === 'disconnect') {
          const existed = keysOf(value)
            .map((key) => model.ties.delete(key))
            .includes(true);
          expect(both((it) => it.disconnect(...value.pair, { oneWay: value.oneWay }))).toBe(
            existed,
          );
        } else if (kind === 'replace') {
          both((it) => [it.remove(value), it.toJSON().members.length, it.add(value).size]);
          model.remove(value);
          model.add(value, characterOf(value));
        } else {
          both((it) => it.get(value).forgetActor('hero'));
          model.members.get(value).forgetActor('hero');
        }

        for (const [member, plain] of model.members) {
          const npc = town.get(member);
          expect(npc.memories).toEqual(plain.events(now));
          const error = Math.abs(millionths(npc.getAttitude()) - plain.attitude(undefined, now));
          expect(error).toBeLessThanOrEqual(data ? plain.all.length + plain.totals.length : 0);
        }
      }

      for (let deed = 1; deed < model.nextId; deed++) {
        const knows = (member) =>
          model.members
            .get(member)
            .live(now)
            .some((it) => it.deed === deed);
        expect(town.whoKnows(deed)).toEqual(IDS.filter(knows));
      }
      expect(asked).toEqual(twinAsked);
      expect(town.getReputation()).toBe(twin.getReputation());
      const attitudes = (it) => IDS.map((member) => it.get(member).getAttitude());
      expect(attitudes(town)).toEqual(attitudes(twin));
      expect(town.toJSON()).toStrictEqual(twin.toJSON());
    }),
  );
});
