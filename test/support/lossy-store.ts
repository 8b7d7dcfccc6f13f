/** What comes back from a store, such as Firebase's, that keeps no empty list and no empty object. */
export function throughLossyStore(value) {
  const isEmpty = (item) => typeof item === 'object' && item && Object.keys(item).length === 0;
  return JSON.parse(JSON.stringify(value), (_, item) => (isEmpty(item) ? undefined : item));
}
