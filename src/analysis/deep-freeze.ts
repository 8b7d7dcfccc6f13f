/** Freezes, in place, data that the library built. Never give it a game's own object. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
