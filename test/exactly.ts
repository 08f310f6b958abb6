/** A pattern for `t.match` whose lists, at any depth, allow no further members. A plain list would allow any. */
export function exactly(pattern) {
  const isList = Array.isArray(pattern);
  if (!isList && pattern?.constructor !== Object) return pattern;
  const members = Object.fromEntries(Object.entries(pattern).map(([key, one]) => [key, exactly(one)]));
  return isList ? { ...members, length: pattern.length } : members;
}
