/** The index of the last item whose key is at most `most`, or -1. The keys must not fall. */
export function lastUpTo<T>(items: ArrayLike<T>, keyOf: (item: T) => number, most: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(items[middle] as T) <= most) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function indexAt(items: { tick: number }[], tick: number): number {
  return lastUpTo(items, (item) => item.tick, tick);
}

/** A map's value, which is made when it is missing. */
export function ensure<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
