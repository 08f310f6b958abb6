// Mondragon's composite propositions: several propositions as one thing that begins and ends.
import { InputError } from '../../source/finding.js';
import { and, atom, type Formula, next, not, or, TRUE, until } from '../formula.js';
import { NAME } from '../tokens.js';

export const CLASSES = ['at-least-one', 'parallel', 'consecutive', 'eventual'] as const;

export interface Composite {
  readonly class: (typeof CLASSES)[number];
  /** An event begins in the last state that has none of its propositions, and a condition with the first of them. */
  readonly event: boolean;
  readonly names: readonly string[];
}

export const plain = (name: string): Composite => ({ class: 'parallel', event: false, names: [name] });

export const isPlain = ({ event, names }: Composite): boolean => !event && names.length === 1;

/** An occurrence begins here, `throughout` holds in each of its states, and `atEnd` in its last. */
export function occurs(composite: Composite, atEnd: Formula = TRUE, throughout: Formula = TRUE): Formula {
  const { class: kind, event, names } = composite;
  const atoms = names.map(atom);
  const noneFrom = (i: number): Formula => and(...atoms.slice(i).map(not));

  function sequenceFrom(i: number): Formula {
    const here = and(atoms[i] ?? TRUE, event ? noneFrom(i + 1) : TRUE, throughout);
    if (i === atoms.length - 1) return and(here, atEnd);
    const waiting = and(event ? noneFrom(i + 1) : not(atoms[i + 1] ?? TRUE), throughout);
    return and(here, next(kind === 'consecutive' ? sequenceFrom(i + 1) : until(waiting, sequenceFrom(i + 1))));
  }

  const isSequence = kind === 'consecutive' || kind === 'eventual';
  const body = isSequence ? sequenceFrom(0) : and((kind === 'parallel' ? and : or)(...atoms), throughout, atEnd);
  return event ? and(noneFrom(0), throughout, next(body)) : body;
}

const MOST_NAMES = 12;
const FORM = `write a name, or a class and its names, such as \`eventual(a, b)\` or \`parallel-event(a, b)\`. The classes are ${CLASSES.join(', ')}.`;

/** `door`, `eventual(a, b)` or `eventual-event(a, b)`. The literature's `EventualC` and `Eventual_E` read too. */
export function parseComposite(text: string): Composite {
  function fail(message: string, part: string): never {
    const start = text.lastIndexOf(part);
    throw new InputError(message, { text, span: { start, end: start + part.length } }, FORM);
  }
  function named(name: string): string {
    if (NAME.exec(name)?.[0] !== name) fail(`\`${name}\` is not a name`, name);
    if (/^([FGX]+|[UWV]|true|false)$/.test(name)) fail(`\`${name}\` means something else in a formula`, name);
    return name;
  }
  const [, head, list = ''] = /^([^()]*)\((.*)\)$/s.exec(text.trim()) ?? [];
  if (head === undefined) return plain(named(text.trim()));
  const word = head.toLowerCase().replace(/[-_\s]/g, '');
  const [, stem, role = ''] =
    /^(atleastone|parallel|consecutive|eventual)(?:ly)?(c|condition|e|event)?$/.exec(word) ?? [];
  const kind = CLASSES.find((one) => one.replaceAll('-', '') === stem);
  if (!kind) fail(`\`${head}\` is not a class of composite proposition`, head);
  const names = (list.match(/[^\s,]+/g) ?? []).map(named);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) fail(`\`${twice}\` is listed twice`, twice);
  if (names.length === 0 || names.length > MOST_NAMES) fail(`it needs from 1 to ${MOST_NAMES} names`, `(${list})`);
  return { class: kind, event: role.startsWith('e'), names };
}

export const printComposite = (composite: Composite): string =>
  isPlain(composite)
    ? composite.names.join()
    : `${composite.class}${composite.event ? '-event' : ''}(${composite.names.join(', ')})`;
