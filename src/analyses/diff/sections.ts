// Sections run side by side, so each is compared with its counterpart alone, whatever their titles and their order.
import type { Owner } from '../../language/flow-graph.js';
import { statementsIn } from '../../language/walk.js';
import { LimitReached } from '../../machine/system.js';
import type { Bindings, Version } from './canonical.js';
import { type Item, likeness, type Pairing, paired, pairItems, unmatched } from './changes.js';
import { type Net, netOf } from './net.js';
import { type Difference, differenceOf } from './runs.js';
import { asksIn } from './tests.js';

interface Section {
  readonly net: Net;
  readonly items: readonly Item[];
  /** The same for two nets that are built alike. */
  readonly shape: string;
}

export interface Comparison {
  readonly sections: number;
  readonly changes: readonly Pairing[];
  /** The shortest of all. */
  readonly difference?: Difference;
  /** Why two sections are not known to be the same or to differ. */
  readonly doubt?: string;
}

const NONE: Section = { net: [], items: [], shape: '' };

function sectionOf(net: Net): Section {
  const items = net.flatMap(({ edges, arms }) =>
    edges.flatMap(({ condition, step }): Item[] => [
      ...(condition ? [{ ...condition, kind: 'condition', arms } as const] : []),
      ...(step && !step.isImplied ? [{ ...step, kind: 'step', arms } as const] : []),
    ]),
  );
  const edges = net.flatMap((place) =>
    place.edges.map(({ condition, step, ...edge }) => ({ ...edge, step: step?.key })),
  );
  return { net, items, shape: JSON.stringify([net.map((place) => place.edges.length), edges]) };
}

/** A procedure that is there to be called is part of its callers, if it has any. */
function sectionsOf(version: Version): Section[] {
  const { declarations } = version;
  const callersOf = (name: string): Owner[] =>
    declarations.flatMap((one) =>
      'body' in one && statementsIn(one.body).some((call) => call.kind === 'call' && call.name === name && !call.takes)
        ? [one]
        : [],
    );
  const isInlined = (owner: Owner): boolean =>
    owner.kind === 'procedure' &&
    owner.onCall &&
    callersOf(owner.name).some((caller) => caller.kind !== 'procedure' || !caller.onCall);
  const from = (owner: Owner, outer?: Bindings): Section[] => {
    const { net, bindings } = netOf(version, owner, outer);
    const demons = outer ? [] : statementsIn(owner.body).filter((one) => one.kind === 'whenever');
    return [...(isInlined(owner) ? [] : [sectionOf(net)]), ...demons.flatMap((demon) => from(demon, bindings))];
  };
  return declarations
    .flatMap((one) => ('body' in one ? from(one) : []))
    .filter(({ items }) => items.some(({ kind }) => kind === 'step'));
}

const keysOf = ({ items }: Section): Set<string> => new Set(items.map(({ key }) => key));
const wordsOf = ({ items }: Section): Set<string> =>
  new Set(items.flatMap(({ key }) => key.match(/[\p{L}_]+/gu) ?? []));

const similarity = (old: Section, now: Section): number =>
  old.shape === now.shape ? 3 : likeness(keysOf(old), keysOf(now)) + likeness(wordsOf(old), wordsOf(now));

const opaqueIn = ({ net }: Section): string[] =>
  net
    .flatMap(({ edges }) => edges.flatMap(({ test }) => (test ? asksIn(test) : [])))
    .flatMap(({ question }) => (question.isOpaque ? [question.text] : []));

/** Two conditions that were not understood may say the same in other words. */
function restsOnWords(old: Section, now: Section, { run }: Difference): boolean {
  const [first, second] = [opaqueIn(old), opaqueIn(now)];
  const own = [first.filter((text) => !second.includes(text)), second.filter((text) => !first.includes(text))];
  return own.every((texts) => texts.some((text) => run.some(({ answers }) => answers.has(text))));
}

/** A difference that no piece accounts for, such as a new `stop`, is put down to the step at which it shows. */
function changesIn(old: Section, now: Section, { run }: Difference): [Item[], Item[]] {
  const [removed, added] = unmatched(old.items, now.items);
  if (removed.length + added.length > 0) return [removed, added];
  const last = run.flatMap(({ steps }) => steps).findLast((step) => step !== undefined);
  const itemIn = ({ items }: Section, arms: string): Item[] =>
    items
      .filter(({ key }) => key === (last ?? items[0])?.key)
      .slice(0, 1)
      .map((item) => ({ ...item, arms }));
  return [itemIn(old, 'old'), itemIn(now, 'new')];
}

export function compareSections(versions: readonly [Version, Version], most: number): Comparison {
  const pairs = paired(sectionsOf(versions[0]), sectionsOf(versions[1]), similarity);
  const [differences, removed, added]: [Difference[], Item[], Item[]] = [[], [], []];
  let doubt: string | undefined;
  for (const [old = NONE, now = NONE] of pairs) {
    if (old.shape === now.shape) continue;
    let changed = unmatched(old.items, now.items);
    try {
      const difference = differenceOf([old.net, now.net], most);
      if (!difference) continue;
      changed = changesIn(old, now, difference);
      if (restsOnWords(old, now, difference)) doubt ??= 'a condition that was not understood is worded differently';
      else differences.push(difference);
    } catch (error) {
      if (!(error instanceof LimitReached)) throw error;
      doubt ??= error.message;
    }
    removed.push(...changed[0]);
    added.push(...changed[1]);
  }
  const [difference] = differences.sort((a, b) => a.run.length - b.run.length);
  return { sections: pairs.length, changes: pairItems(removed, added), difference, doubt };
}
