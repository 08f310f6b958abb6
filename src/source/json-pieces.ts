const MEMBERS_A_PIECE = 500;

/** What `JSON.stringify` gives for plain data, in pieces. That of a long document can be over 100 MB as one string. */
export function* jsonPieces(data: unknown): Generator<string> {
  if (Array.isArray(data)) {
    yield '[';
    for (let i = 0; i < data.length; i += MEMBERS_A_PIECE)
      yield (i > 0 ? ',' : '') + JSON.stringify(data.slice(i, i + MEMBERS_A_PIECE)).slice(1, -1);
    yield ']';
  } else if (typeof data === 'object' && data !== null) {
    const fields = Object.entries(data).filter(([, value]) => value !== undefined);
    yield '{';
    for (const [i, [name, value]] of fields.entries()) {
      yield `${i > 0 ? ',' : ''}${JSON.stringify(name)}:`;
      yield* jsonPieces(value);
    }
    yield '}';
  } else yield JSON.stringify(data);
}
