/**
 * How many fields, items and entries can be reached from `root`: a measure of memory that needs no
 * garbage collector. A typed array counts one for every four bytes. Closures are not followed.
 */
export function countKept(root) {
  const reached = new Set([root]);
  let count = 0;
  for (const object of reached) {
    if (ArrayBuffer.isView(object)) {
      count += object.byteLength / 4;
      continue;
    }
    const values =
      Symbol.iterator in object
        ? Array.from(object)
        : Reflect.ownKeys(object).map((key) => object[key]);
    count += values.length;
    for (const value of values) if (typeof value === 'object' && value) reached.add(value);
  }
  return count;
}
