import { inspect, isDeepStrictEqual } from 'node:util';

/** A value as JSON, keeping what JSON would lose. An instance is its own fields. */
function encode(value) {
  if (value === undefined) return '<undefined>';
  if (Object.is(value, -0)) return '<-0>';
  if (typeof value === 'number' && !Number.isFinite(value)) return `<${value}>`;
  if (typeof value === 'function') return '<function>';
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(encode);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, encode(item)]));
}

const isObject = (value) => typeof value === 'object' && value !== null;
const isFrozen = (value) =>
  !isObject(value) || (Object.isFrozen(value) && Object.values(value).every(isFrozen));
const show = (value) => inspect(value, { depth: 9, breakLength: Infinity });

/**
 * Where two encoded values first differ, or undefined. Numbers may be `within` millionths apart,
 * and a number that may be 0 may also be absent.
 */
export function difference(expected, actual, within = 0, path = '') {
  if (isDeepStrictEqual(expected, actual)) return undefined;
  if (within > 0 && [expected ?? 0, actual ?? 0].every((it) => typeof it === 'number')) {
    const isNull = expected === null || actual === null;
    // The thousandth covers the error of the subtraction itself.
    if (!isNull && Math.abs((expected ?? 0) - (actual ?? 0)) * 1e6 <= within + 0.001) return;
  }
  if (isObject(expected) && isObject(actual) && expected.length === actual.length) {
    for (const key of Object.keys({ ...expected, ...actual })) {
      const found = difference(expected[key], actual[key], within, `${path}.${key}`);
      if (found) return found;
    }
    if (Array.isArray(expected) === Array.isArray(actual)) return undefined;
  }
  const margin = within > 0 ? ` (within ${within} millionths)` : '';
  return `${path}\n  released: ${show(expected)}${margin}\n  now:      ${show(actual)}`;
}

/**
 * What a program runs against. Each thing that it does to the library is one step of a transcript,
 * which a `Recording` writes down and a `Replay` holds a later build to.
 */
class Play {
  callbacks = [];

  /** `files` reads and writes the release's folder, by relative path. */
  constructor(library, files) {
    this.library = library;
    this.files = files;
  }

  /**
   * A step whose answer must stay the same. `view` picks the part of it that is promised.
   * `within` returns how many millionths its numbers may move; only the recorder calls it.
   */
  ask(label, question, { view = (answer) => answer, within = undefined } = {}) {
    const { answer, callbacks } = this.watch(label, () => ({ answer: question() }));
    const mutable = isFrozen(answer) ? undefined : true;
    this.take({ label, answer: encode(view(answer)), mutable, callbacks }, within);
    return answer;
  }

  /** `ask`, for one method call. `name` is what the transcript calls the object. */
  call(name, object, method, ...parameters) {
    const label = `${name}.${method}(${JSON.stringify(encode(parameters)).slice(1, -1)})`;
    return this.ask(label, () => object[method](...parameters));
  }

  /** A step whose result is no plain value, so that only its callbacks are compared. */
  make(label, action) {
    const { made, callbacks } = this.watch(label, () => ({ made: action() }));
    this.take({ label, callbacks });
    return made;
  }

  /** A step that must throw. A message may change, so only the error's class is kept. */
  refuse(label, action, view = (error) => error.constructor.name) {
    const { threw } = this.watch(label, () => {
      try {
        action();
        return { threw: '<nothing>' };
      } catch (error) {
        return { threw: view(error) };
      }
    });
    this.take({ label, threw });
  }

  /** Wraps one of the game's callbacks, so that each step lists its calls in order. */
  spy(name, callback) {
    return (...parameters) => {
      this.callbacks.push([name, ...encode(parameters)]);
      return callback(...parameters);
    };
  }

  watch(label, action) {
    this.callbacks = [];
    this.label = label;
    const outcome = action();
    this.label = undefined;
    const callbacks = this.callbacks.splice(0);
    return { ...outcome, callbacks: callbacks.length > 0 ? callbacks : undefined };
  }
}

export class Recording extends Play {
  steps = [];

  /** A fact that the release works out once. A replay is told it, and so takes the same path. */
  settle(label, work) {
    const fact = work();
    this.steps.push({ label, fact });
    return fact;
  }

  /** A save that the release wrote. `build` plays up to it, off the record. */
  oldSave(name, build) {
    const save = build(new Recording(this.library, this.files));
    this.files.write(`saves/${name}.json`, JSON.stringify(save) + '\n');
    return JSON.parse(this.files.read(`saves/${name}.json`));
  }

  take(step, within) {
    if (step.threw === '<nothing>') throw new Error(`${step.label} was not refused`);
    this.steps.push({ ...step, within: within?.() || undefined });
  }
}

export class Replay extends Play {
  done = 0;

  constructor(library, files, steps) {
    super(library, files);
    this.steps = steps;
  }

  /** Throws at the first step that differs from the release's, naming the program and the step. */
  run(name, program) {
    try {
      program(this);
      if (this.done < this.steps.length) throw new Error('the program ended early');
    } catch (error) {
      const label = this.label ?? this.steps[this.done]?.label;
      const before = this.steps.slice(Math.max(0, this.done - 4), this.done);
      const trail = before.map((step) => `\n  ${step.label}`).join('');
      const where = `${name}, step ${this.done + 1}: ${label}`;
      throw new Error(`${where}\n${error.message}\nThe steps before it:${trail}`, { cause: error });
    }
  }

  settle(label) {
    const { fact } = this.steps[this.done] ?? {};
    this.take({ label, fact });
    return fact;
  }

  oldSave(name) {
    return JSON.parse(this.files.read(`saves/${name}.json`));
  }

  take(step) {
    const expected = this.steps[this.done] ?? {};
    for (const key of ['label', 'threw', 'callbacks', 'answer', 'mutable']) {
      const within = key === 'answer' ? expected.within : 0;
      const found = difference(expected[key], step[key], within, key);
      if (found) throw new Error(`It differs at ${found}`);
    }
    this.done++;
  }
}
