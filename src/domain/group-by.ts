export const append = <A, Key>(groups: Map<Key, A[]>, key: Key, value: A): void => {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
};

/** `Map.groupBy`, which Node 20 lacks. */
export const groupBy = <A, Key>(values: Iterable<A>, keyOf: (value: A) => Key): Map<Key, A[]> => {
  const groups = new Map<Key, A[]>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
};
