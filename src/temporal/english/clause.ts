// One clause with no other inside it: "the door is never open", "neither a nor b holds in the next step".
import { always, and, eventually, iff, implies, isPropositional, not, or } from '../formula.js';
import { isLetter } from '../trace.js';
import { ADVERBS, numberIn, TOGETHER } from './adverbs.js';
import { claim, type Meaning } from './claim.js';

const wordOf = (alternatives: string): RegExp => new RegExp(`^(?:${alternatives})$`);

const AUXILIARY = wordOf(
  'is|are|was|were|be|been|being|do|does|did|will|shall|must|should|may|can|would|gets?|becomes?|stays?|remains?|keeps?',
);
const LASTING = wordOf('stays?|remains?|keeps?');
const HOLDING = wordOf('holds?|held|holding|occurs?|occurred|happens?|happened|appears?');
const DETERMINER = wordOf('the|an?|some|any|every|each|all|no');
/** What is left of a construction that no rule has read. */
const STRAY = wordOf(
  ',|;|if|when|whenever|until|unless|before|after|while|once|only|but|and|or|nor|either|neither|that|which|where|who|because|since|within|between|followed|preceded|implies|otherwise|except|most|least|than|often|usually|probably|beforehand|previously|earlier|soon|twice|same|steps?|times|timesteps?|timestamps?|ticks?|cycles|(?:milli)?seconds|minutes?|hours?|days?|weeks?',
);

const SIGNAL = wordOf('(?:input|output|signal|proposition|variable|flag|event|condition)s?');
const AFFIRMING = wordOf('true|satisfied|fulfilled|the case|present|so');
const DENYING = wordOf('false|violated|absent');
/** Said of a signal such as `a`, these give its value. Said of a valve, they are part of its name. */
const HIGH = wordOf('enabled|active|activated|set|high|on|asserted|raised|triggered|met');
const LOW = wordOf('disabled|inactive|deactivated|unset|low|off');

const IRREGULAR = wordOf(
  'sent|paid|sold|lost|made|built|bought|written|taken|given|broken|chosen|withdrawn|shut|done|begun',
);
const isParticiple = (word: string): boolean => /\p{L}{2}[^e]ed$/u.test(word) || IRREGULAR.test(word);
const isInflected = (word: string): boolean => /\p{L}{2}[^su]s$/u.test(word) || isParticiple(word);
const isVerb = (word: string): boolean => AUXILIARY.test(word) || HOLDING.test(word) || /^(has|have)$/.test(word);

export const hasVerb = (words: readonly string[]): boolean =>
  words.some((word, i) => isVerb(word) || (i > 0 && !DETERMINER.test(words[i - 1] ?? '') && isInflected(word)));

const ANY_ADVERB = new RegExp(`(?<=^| )(?:${ADVERBS.map(({ words }) => `(${words})`).join('|')})(?= |$)`, 'g');
/** Stands where an adverb was. */
const GAP = '·';

/** "a", "a, b and c", "either a or b", "neither a nor b": each member is read alone. */
function coordinated(words: readonly string[], read: (member: string[]) => Meaning | undefined): Meaning | undefined {
  const text = words.join(' ');
  const [, opener = '', list = ''] =
    /^(?:(either|neither|none of|all of|(?:at least |exactly |at most )?one of) )?(.*)$/.exec(text) ?? [];
  const members = list.split(/ (?:, )?(?:and|or|nor) | , /).map((member) => read(member.split(' ')));
  const [hasAnd, hasOr] = [/ and /.test(list), / or /.test(list)];
  if (!members.every((one) => one !== undefined) || (hasAnd && hasOr)) return undefined;
  const atMostOne = and(...members.flatMap((a, i) => members.slice(i + 1).map((b) => not(and(a, b)))));
  if (opener === 'at most one of') return atMostOne;
  if (opener === 'exactly one of') return and(or(...members), atMostOne);
  if (/^(neither|none of)$/.test(opener)) return and(...members.map(not));
  if (hasOr || opener.endsWith('one of')) return or(...members);
  return hasAnd || opener === 'all of' || members.length === 1 ? and(...members) : undefined;
}

const withoutDeterminer = (words: readonly string[]): string[] =>
  words.filter((word, i) => i === words.length - 1 || !DETERMINER.test(word));

/** "Every accepted order" is about an order that is accepted. */
function nominal(words: readonly string[]): { noun: string; states: string[] } {
  const all = withoutDeterminer(words);
  // "The input a" is just `a`.
  if (all.length === 2 && SIGNAL.test(all[0] ?? '')) return { noun: all[1] ?? '', states: [] };
  const states = /^(every|each|all|any|an?|no)$/.test(words[0] ?? '') ? all.slice(0, -1).filter(isParticiple) : [];
  return { noun: all.filter((word) => !states.includes(word)).join(' '), states };
}

function predication(noun: string, words: readonly string[]): Meaning | undefined {
  const said = words.join(' ');
  if ([...noun.split(' '), ...words].some((word) => STRAY.test(word)) || noun === '') return undefined;
  if (said === '' || AFFIRMING.test(said) || (isLetter(noun) && HIGH.test(said))) return claim(noun);
  if (DENYING.test(said) || (isLetter(noun) && LOW.test(said))) return not(claim(noun));
  return claim(noun, withoutDeterminer(words).join(' '));
}

/** Where the subject ends: at a helping verb or an adverb, or else at the first word that looks like a verb. */
function divided(words: readonly string[]): [subject: string[], rest: string[]] {
  const marked = words.findIndex((word) => word === GAP || isVerb(word));
  const inflected = words.findIndex((_, i) => i > 0 && hasVerb(words.slice(i - 1, i + 1)));
  const at = marked >= 0 && !(words[marked] === GAP && inflected > 0 && inflected < marked) ? marked : inflected;
  if (at === 0 || (words.length === 1 && isParticiple(words[0] ?? ''))) return [['it'], [...words]];
  return at < 0 ? [[...words], []] : [words.slice(0, at), words.slice(at)];
}

export function readClause(text: string): Meaning | undefined {
  const found = [...text.matchAll(ANY_ADVERB)].flatMap((match) => {
    const [words, ...groups] = match;
    const adverb = ADVERBS[groups.findIndex(Boolean)];
    return adverb ? [{ ...adverb, frames: adverb.frames || match.index === 0, count: numberIn(words) }] : [];
  });
  const bare = text
    .replace(ANY_ADVERB, GAP)
    .replace(/^(?:· (?:, )?)+|(?: (?:, )?·)+$/g, '')
    .replace(/, · ,(?= (\S+))/g, (all, word) => (isVerb(word) ? GAP : all));
  if (bare === GAP || /·.* (?:and|or|nor) .*·|(?:and|or|nor) ·/.test(bare)) return undefined;
  const [subject, rest] = divided(
    bare.replace(/^there (?:· )?(?:is|are|(?:will|must|shall) (?:· )?be) (?:· )?/, '').split(' '),
  );
  const predicate = rest.filter((word) => word !== GAP && !AUXILIARY.test(word) && !HOLDING.test(word));
  const adverbs = [...found.filter(({ frames }) => frames), ...found.filter(({ frames }) => !frames)];
  const dated = (meaning: Meaning): Meaning => {
    const whole = adverbs.reduceRight((inner, { operator, count }) => operator(inner, count), meaning);
    return isPropositional(whole) && rest.some((word) => LASTING.test(word)) ? always(whole) : whole;
  };
  const of = (member: readonly string[]): Meaning | undefined =>
    coordinated(predicate, (one) => predication(nominal(member).noun, one.filter(Boolean)));

  const members = coordinated(subject, (member) => predication(nominal(member).noun, []));
  const [a, b, third] = members?.kind === 'and' ? members.operands : [];
  if (a && b && !third && /^(the same|equal|equivalent|different|differ)$/.test(predicate.join(' ')))
    return dated(iff(a, predicate[0]?.startsWith('differ') ? not(b) : b));

  const [determiner = ''] = subject;
  const { noun, states } = nominal(subject);
  const isGeneral =
    subject.length > 1 &&
    rest.length > 0 &&
    (states.length > 0 || /^(every|each|all)$/.test(determiner)) &&
    subject[1] !== 'of';
  const isDenied = subject.length > 1 && determiner === 'no';
  const said = isGeneral || isDenied ? of(subject) : coordinated(subject, of);
  if (!said) return undefined;
  const such = states.length > 0 ? and(...states.map((state) => claim(noun, state))) : claim(noun);
  if (isDenied) return dated(not(states.length > 0 ? and(such, said) : said));
  // "Both a and b hold eventually" says it of each, and not that they coincide.
  const isOfEach = text.startsWith('both ') && !new RegExp(`\\b(?:${TOGETHER}|not|never)\\b`).test(text);
  if (!isGeneral) return isOfEach && said.kind === 'and' ? and(...said.operands.map(dated)) : dated(said);
  if (states.length === 0 && dated(said).kind === 'always') return dated(said);
  // "Every request is granted" leaves time for the grant.
  return always(implies(such, dated(said) === said ? eventually(said) : dated(said)));
}
