// What a claim rests on: the steps that it speaks of, whatever can change its parts, and whatever guards any of those.
import { flowOf, type Owner, ownersIn } from '../../language/flow-graph.js';
import type { Declaration, Statement } from '../../language/tree.js';
import { expressionsOf, statementsIn, subexpressions } from '../../language/walk.js';
import { memoised } from '../../source/memo.js';
import { type Survey, type Use, WRITES } from './survey.js';

/** A statement or a declaration. */
export type Part = Statement | Declaration;

/** A statement that holds up or ends those after it, or gives them a value. */
const steers = (statement: Statement): boolean =>
  ['await', 'wait', 'stop', 'resume', 'repeat', 'find', 'let'].includes(statement.kind) || 'takes' in statement;

export class Reliance {
  private readonly usesBy = new Map<Part | undefined, Use[]>();
  private readonly owners = new Map<Part, Owner>();
  private readonly statements: readonly Statement[];

  constructor(
    private readonly survey: Survey,
    private readonly declarations: readonly Declaration[],
  ) {
    this.statements = statementsIn({ declarations });
    for (const use of survey.all)
      if (!this.usesBy.get(use.site.owner)?.push(use)) this.usesBy.set(use.site.owner, [use]);
    // An inner demon comes later, and takes its own statements over.
    for (const owner of ownersIn({ declarations }))
      for (const one of statementsIn(owner.body)) this.owners.set(one, owner);
  }

  readBy(part: Part): Use[] {
    return (this.usesBy.get(part) ?? []).filter(({ mode }) => !WRITES.includes(mode));
  }

  /** What can change the facts that a part reads. */
  writersOf(part: Part): Part[] {
    const names = expressionsOf(part)
      .flatMap(subexpressions)
      .flatMap((one) => ('name' in one ? [one.name] : []));
    return [
      ...this.readBy(part).flatMap((use) => this.survey.of(use, ...WRITES).flatMap(({ site }) => site.owner ?? [])),
      ...this.declarations.filter((one) => one.kind === 'derive' && names.includes(one.head.name)),
    ];
  }

  /** These parts, and all that they rest on. */
  closure(parts: Iterable<Part>): Set<Part> {
    const all = new Set(parts);
    for (const part of all) for (const more of this.directly(part)) all.add(more);
    return all;
  }

  private readonly directly = memoised((part: Part): Part[] => [...this.writersOf(part), ...this.guardsOf(part)]);

  private guardsOf(part: Part): Part[] {
    if (part.kind === 'procedure')
      return this.statements.filter((one) => one.kind === 'call' && one.name === part.name);
    const owner = this.owners.get(part);
    if (!owner) return [];
    const { nodes } = flowOf(owner);
    const node = nodes.findLast((one) => 'statement' in one && one.statement === part);
    const earlier = nodes.filter((one) => one.kind === 'resume' || one.key < (node?.key ?? 0));
    const statementsAt = (all: typeof nodes): Statement[] =>
      all.flatMap((one) => ('statement' in one ? [one.statement] : []));
    return [
      owner,
      ...statementsAt(node?.arms.map(({ opening }) => opening) ?? []),
      ...statementsAt(earlier)
        .flatMap((one) => [one, ...this.calledBy(one)])
        .filter(steers),
    ];
  }

  /** The statements that a call of a procedure runs, at any depth. */
  private calledBy(statement: Statement): Statement[] {
    const all = new Set([statement]);
    for (const one of all) {
      const procedure =
        one.kind === 'call' && this.declarations.find((other) => other.kind === 'procedure' && other.name === one.name);
      for (const inner of procedure && 'body' in procedure ? statementsIn(procedure.body) : []) all.add(inner);
    }
    return [...all];
  }
}
