// Frames as short text, for `explain --stages` and for tests.
import type { Atom, Frame, Measure, Mention, Role, RoleFiller, SentenceFrames } from './frame.js';

const listed = (items: readonly (string | false | undefined)[], joint = ' '): string =>
  items.filter(Boolean).join(joint);

const showMeasure = ({ bounds, outside }: Pick<Measure, 'bounds' | 'outside'>): string =>
  listed([
    outside && 'outside',
    ...bounds.map(({ operator, value, unit }) => listed([operator !== '=' && operator, String(value), unit])),
  ]) || 'any';

function showMention(mention: Mention): string {
  const { determiner, count, size, possessor, modifiers, word, suffix } = mention;
  const head = listed([
    possessor && `${showMention(possessor)}'s`,
    !['definite', 'bare'].includes(determiner) && `${determiner}:`,
    count && `#${showMeasure({ bounds: count })}`,
    size && `${showMeasure(size)} of`,
    ...modifiers.map((one) => one.word),
    mention.antecedent ? '^' : word,
    ...suffix,
  ]);
  const described = [
    ...mention.attachments.map(showRole),
    ...mention.restrictions.map(showFrame),
    ...mention.sequels.map((one) => `then ${showFrame(one)}`),
    ...mention.remarks.map(({ text }) => JSON.stringify(text)),
  ];
  return described.length > 0 ? `${head} {${described.join('; ')}}` : head;
}

function showFiller(filler: RoleFiller): string {
  if (filler.kind === 'coordination') return `[${filler.members.map(showFiller).join(` ${filler.conjunction} `)}]`;
  return filler.kind === 'measure' ? showMeasure(filler) : showMention(filler);
}

const showRole = ({ name, filler }: Role): string => `${name}=${showFiller(filler)}`;

function headOf(atom: Atom): string {
  if (atom.kind === 'event') return atom.verb;
  if (atom.kind === 'state') return listed(['is', atom.predicate, atom.value && showFiller(atom.value)]);
  return atom.limit.kind === 'measure'
    ? `is ${showMeasure(atom.limit)}`
    : `is ${atom.limit.operator} ${showFiller(atom.limit.to)}`;
}

function showAtom(atom: Atom): string {
  const { modal, negated, marks, tense, times, duration, delay, deadline, content } = atom;
  const parts = [
    ...atom.roles.map(showRole),
    atom.kind === 'event' && atom.result && `result=${showFiller(atom.result)}`,
    times && `times=${showMeasure(times)}`,
    duration && `for=${showMeasure(duration)}`,
    delay && `delay=${showMeasure(delay)}`,
    deadline &&
      listed([
        `within=${deadline.limit.value} ${deadline.limit.unit}`,
        deadline.from && `from ${showFrame(deadline.from)}`,
      ]),
    content && `${content.kind}=${showFrame(content.frame)}`,
    ...atom.remarks.map(({ kind, text }) => `${kind === 'stray' ? '?' : ''}${JSON.stringify(text)}`),
  ];
  return `${listed([tense !== 'present' && tense, modal, negated && 'not', ...marks, headOf(atom)])}(${listed(parts, ', ')})`;
}

export function showFrame(frame: Frame): string {
  switch (frame.kind) {
    case 'link':
      return `${frame.marker.toUpperCase()}<${showFrame(frame.subordinate)}> ${showFrame(frame.main)}`;
    case 'and':
    case 'or':
      return `(${frame.operands.map(showFrame).join(` ${frame.kind.toUpperCase()} `)})`;
    case 'nominal':
      return showFiller(frame.filler);
    case 'opaque':
      return `?${JSON.stringify(frame.text)}`;
    case 'blank':
      return '…';
    default:
      return showAtom(frame);
  }
}

export const showSentence = ({ caption, mood, parts }: SentenceFrames): string =>
  listed([
    caption && `${caption}:`,
    parts.map(({ cues, frame }) => listed([...cues.map((cue) => `${cue},`), showFrame(frame)])).join(' | '),
    mood !== 'statement' && '?',
  ]);
