// Plans a revised document, and makes the plan the author's again: names, comments, and a check of each `spec`.
import type { Sentence } from '../../english/layout/layout.js';
import { check } from '../../language/check.js';
import type { Declaration, Program, Statement } from '../../language/tree.js';
import { isRule, mapBodies, statementsIn } from '../../language/walk.js';
import { withNames } from '../../planning/emit/names.js';
import type { Amendments, Plan } from '../../planning/plan.js';
import { shiftSpans } from '../../source/map-spans.js';
import { expressionsIn } from '../usage.js';
import { type Given, givenIn, withGiven, withMutedSentences } from './amend.js';
import { AnswerError, rewordingOf } from './answer.js';
import { stemsOf } from './places.js';
import { type Change, changeAt, type Revision } from './revision.js';

type Read = Required<Amendments>['read'];

const declarationsIn = (given: Given): Declaration[] => [...given.values()].flatMap(({ declarations }) => declarations);

const isImplied = ({ span }: Declaration): boolean => span.end === 0;

/** Types, relations and objects each have names of their own. */
function namesDeclaredBy(one: Declaration): string[] {
  const sort = one.kind === 'enumeration' ? 'type' : one.kind === 'constant' ? 'object' : one.kind;
  return ('names' in one ? one.names : 'name' in one ? [one.name] : []).map((name) => `${sort} ${name}`);
}

/** Planning declares whatever a program uses, but a `spec` that declares the same name has the last word. */
function withoutRivals(declarations: readonly Declaration[], given: Given): Declaration[] {
  const taken = new Set(declarationsIn(given).flatMap(namesDeclaredBy));
  return declarations.filter((one) => !isImplied(one) || !namesDeclaredBy(one).some((name) => taken.has(name)));
}

/** A verdict goes under its rule's name, so a correction leaves that as it was, unless a `spec` gives another. */
function withAuthorsNames(
  declarations: readonly Declaration[],
  sentences: readonly Sentence[],
  revision: Revision,
  given: Given,
): Declaration[] {
  const asWritten = sentences.map((one) => {
    const text = changeAt(revision, one.passage.span)?.written.text ?? one.passage.text;
    return { ...one, passage: { ...one.passage, text } };
  });
  const rules = declarations.filter((one) => isRule(one) || one.kind === 'constraint' || one.kind === 'property');
  const renamed = new Map(withNames(rules, asWritten).map((one, i) => [rules[i], one]));
  const chosen = new Map(declarationsIn(given).map((one) => [one.span.start, 'name' in one ? one.name : undefined]));
  return declarations.map((one) => {
    const name = isImplied(one) ? undefined : chosen.get(one.span.start);
    return name ? { ...one, name } : (renamed.get(one) ?? one);
  });
}

function noteOn({ answer, written }: Change): string {
  const done = 'reads' in answer && !rewordingOf(answer) ? 'confirmed' : 'corrected';
  const whose = answer.by ? `${done} by ${answer.by}` : done;
  return (rewordingOf(answer) ? `(${whose}, from: ${written.text})` : `(${whose})`).replace(/\s+/g, ' ');
}

/** The first comment that a corrected sentence gets says that it was corrected. */
function withNotes(declarations: readonly Declaration[], revision: Revision): Declaration[] {
  const waiting = new Set(revision.changes);
  function noted<Node extends Declaration | Statement>(node: Node): Node {
    const change = node.comments.length > 0 && node.kind !== 'procedure' ? changeAt(revision, node.span) : undefined;
    const own = change && waiting.delete(change) ? { ...node, comments: [...node.comments, noteOn(change)] } : node;
    return mapBodies(own, (body) => body.map(noted));
  }
  return declarations.map(noted);
}

/** A `spec` may use the document's words without declaring them. Any other verb or relation is more likely a slip. */
function checkSpecs({ declarations }: Program, background: readonly Program[], revision: Revision): void {
  const specAt = ({ span }: { readonly span: Declaration['span'] }) => {
    const { answer, span: whole } = changeAt(revision, span) ?? {};
    const start = whole && answer && 'spec' in answer ? whole.end - answer.spec.length : Infinity;
    return answer && span.start >= start ? { answer, span: shiftSpans(span, -start) } : undefined;
  };
  const events = declarations.flatMap((one) => ('event' in one ? [{ ...one.event, span: one.span }] : []));
  const uses = [...expressionsIn(declarations), ...statementsIn({ declarations }), ...events];
  const read = new Set(uses.flatMap((one) => ('name' in one && !specAt(one) ? [one.name] : [])));
  const stems = new Set(stemsOf(revision.original.text));
  const isForeign = (one: Declaration): boolean =>
    (one.kind === 'routine' || one.kind === 'relation') &&
    isImplied(one) &&
    !read.has(one.name) &&
    !stemsOf(one.name).some((stem) => stems.has(stem));
  for (const finding of check({ declarations: declarations.filter((one) => !isForeign(one)) }, background)) {
    const place = finding.severity === 'error' ? specAt(finding) : undefined;
    if (place) throw new AnswerError(place.answer, `in this \`spec\`, ${finding.message}`, finding.hint, place.span);
  }
}

/** `plan` plans the revised document, with `read` for its sections. */
export function planRevision(
  revision: Revision,
  background: readonly Program[],
  read: Read,
  plan: (amendments: Amendments) => Plan,
): Plan {
  if (revision.changes.length === 0) return plan({ read });
  const given = givenIn(revision);
  const planned = plan({
    read: (...args) => withMutedSentences(read(...args), revision, given),
    amend: (declarations) => withGiven(declarations, revision, given),
  });
  const declared = withoutRivals(planned.program.declarations, given);
  const named = withAuthorsNames(declared, planned.stages.sentences, revision, given);
  const program = { declarations: withNotes(named, revision) };
  checkSpecs(program, background, revision);
  const stated = declarationsIn(given).flatMap((one) => (one.kind === 'type' ? one.names : []));
  return { ...planned, program, stated: new Set([...planned.stated, ...stated]) };
}
