// Names that Quint accepts: ASCII, distinct, and neither a keyword nor built in.

const RESERVED =
  `action all any as assume bool const def else export false from if import int match module nondet pure run str
  temporal true type val var not and or iff implies exists forall in union contains fold intersect exclude subseteq map
  applyTo filter powerset flatten allLists allListsUpTo getOnlyElement chooseSome oneOf isFinite size get put keys mapBy
  setToMap setOfMaps set setBy fields with tuples append concat head tail length nth indices replaceAt slice select foldl
  foldr to always eventually next then expect reps fail assert orKeep mustChange enabled weakFair strongFair leadsTo Bool
  Int Nat Set Map List Tup Rec range igt ilt igte ilte iadd isub iuminus imul idiv imod ipow actionAll actionAny field
  fieldNames item assign of eq neq ite cross difference matchVariant variant`.split(/\s+/);

/** Those that every exported module may use itself. */
const OURS =
  'State state s init step constraints finished blank possible violated broken SCALE quotient remainder'.split(' ');

function ascii(name: string): string {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[A-Za-z0-9]+/g) ?? ['unnamed'];
  return words.join('_').slice(0, 60).replace(/^\d/, 'n$&');
}

export class Identifiers {
  private readonly taken: Set<string>;
  private readonly given = new Map<string, string>();

  constructor(taken: Iterable<string> = [...RESERVED, ...OURS]) {
    this.taken = new Set(taken);
  }

  fresh(name: string): string {
    const wanted = ascii(name);
    let identifier = wanted;
    for (let n = 2; this.taken.has(identifier); n++) identifier = `${wanted}_${n}`;
    this.taken.add(identifier);
    return identifier;
  }

  /** The same each time for one `key`. */
  of(key: string, name = key): string {
    if (!this.given.has(key)) this.given.set(key, this.fresh(name));
    return this.given.get(key) as string;
  }

  /** For names inside one definition. */
  nested(): Identifiers {
    return new Identifiers(this.taken);
  }
}

/** A Quint string has no escapes, so a quotation mark, a backslash or a control character is written in per cent. */
export const quoted = (text: string): string => `"${text.replace(/["\\%\p{Cc}]/gu, encodeURIComponent)}"`;
