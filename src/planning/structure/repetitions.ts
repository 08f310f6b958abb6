// A sentence that makes a loop of the steps before it: "This is repeated for each crate", "Repeat steps 2 to 4 until it
// is clear."
import type { Atom, Mention, Part } from '../../english/frames/frame.js';
import { mainAtoms, membersOf, mentionAs, mentionsOf, roleOf, subjectOf } from '../../english/frames/walk.js';
import type { Body, Statement } from '../../language/tree.js';
import { expressionsOf, statementsIn } from '../../language/walk.js';
import { groupBy } from '../../source/collections.js';
import { memoised } from '../../source/memo.js';
import { applied, namesIn, placemarker } from '../expressions.js';
import { subordinateCondition } from '../logic/conditions.js';
import { stepLabel } from '../logic/control.js';
import { isTime } from '../roles.js';
import type { TextContext } from '../setting/text-context.js';
import { speaksOf, statement } from '../statements.js';
import { claimsIn, isProcess, linked, means, participantsOf } from '../uses/claims.js';
import { stepNumberIn } from '../uses/step-numbers.js';
import type { Flow } from './flow.js';
import { unforced } from './flow.js';

/** "This is repeated for each…", "…until…": a loop around what came before. */
export interface Repetition {
  readonly kind: 'repeat';
  /** `name` is what the steps call its item. */
  readonly loop: (body: Body, name?: string) => Body;
  /** The thing that it is done for, if any. */
  readonly item?: string | undefined;
  readonly noun?: string;
  /** It is the whole process that repeats. */
  readonly whole?: boolean;
  /** The label of the first step that repeats. */
  readonly from?: string | undefined;
  /** How many repeat: "these two steps". */
  readonly steps?: number | undefined;
  /** That of the step after the last. */
  readonly beyond?: string | undefined;
}

export function repetitionOf({ frame }: Part, context: TextContext): Repetition | undefined {
  const [claim, second] = claimsIn(frame);
  if (!claim || second || claim.atom.content?.kind === 'that' || !means(claim.atom, 'redoing', 'persisting'))
    return undefined;
  const tests = linked(claim, 'if', 'unless').map(({ subordinate }) => subordinate);
  const asNeeded = tests.some((test) => test.kind === 'state' && test.senses.includes('needed'));
  if (tests.length > Number(asNeeded) || linked(claim, 'reason', 'while', 'when').length > 0) return undefined;
  const { atom } = claim;
  const isMoment = (one: Mention): boolean => isTime(one, context.domain);
  const what =
    membersOf(roleOf(atom, 'object')?.filler).find((one) => !isMoment(one)) ??
    (isProcess(subjectOf(atom)) ? subjectOf(atom) : undefined);
  if (
    what &&
    !what.pronoun &&
    !what.senses.some((sense) => sense === 'process' || sense === 'task' || sense === 'step')
  )
    return undefined;
  const number = stepNumberIn(atom);
  const last = number && /\d+\D{1,9}(\d+)/.exec(atom.text)?.[1];
  const beyond = last && Number(last) > Number(number) ? stepLabel(String(Number(last) + 1)) : undefined;
  const reach = { kind: 'repeat', from: number && stepLabel(number), beyond, steps: what?.count?.[0]?.value } as const;
  const fronted = linked(claim, 'for').flatMap(({ subordinate }) => mentionsOf(subordinate));
  const each = [...mentionsOf(atom), ...fronted].find(
    (one) =>
      (one.determiner === 'each' ||
        one.determiner === 'all' ||
        (one.plural && one !== what && one.modifiers.some(({ senses }) => senses.includes('other')))) &&
      !(isMoment(one) && linked(claim, 'until')[0]),
  );
  const thing = each !== what ? context.discourse.thingOf(each) : undefined;
  const [until] = linked(claim, 'until');
  if (each && thing)
    return {
      ...reach,
      item: thing.name,
      noun: thing.noun,
      loop: (body, name = thing.name) => [
        statement(each.span, {
          kind: 'for-all',
          pattern: placemarker(
            name,
            context.discourse.things.find((one) => one.name === name)?.type ?? thing.type,
            each.span,
          ),
          body,
        }),
      ],
    };
  const enough = asNeeded || atom.marks.includes('optionally') ? applied('enough', [], atom.span) : undefined;
  const condition = until ? subordinateCondition(until, context) : enough;
  return (
    condition && {
      ...reach,
      whole: isProcess(subjectOf(atom)) && atom.kind === 'event' && !atom.passive,
      loop: (body) => [statement(atom.span, { kind: 'repeat', body, until: condition })],
    }
  );
}

/** The sentence in which the last so many steps begin. */
const startOfLast = (steps: number, flow: Flow): number =>
  Math.max(
    0,
    flow.findLastIndex(
      (_, at) => statementsIn(flow.slice(at).flat()).filter(({ kind }) => kind === 'call').length >= steps,
    ),
  );

/** The loop takes in the sentences since its item was first handled; with no item, the last sentence. */
export function repeated(flow: Flow, { loop, item, noun, whole, from, beyond, steps }: Repetition): Flow {
  const names = statementsIn(flow.slice(-6).flat()).flatMap(expressionsOf).flatMap(namesIn);
  // "Drain one node. … Repeat for the other nodes."
  const name = names.find((one) => one === item) ?? names.find((one) => one.split('_').at(-1) === noun);
  const first = name === undefined ? -1 : flow.findIndex((body, i) => i >= flow.length - 6 && speaksOf(body, name));
  const [numbered = -1, after = -1] = [from, beyond].map((label) =>
    flow.findIndex((body) => body.some((one) => one.kind === 'label' && one.label === label)),
  );
  const end = numbered >= 0 && after > numbered ? after : flow.length;
  // "She inspects it. If it is torn, she mends it. This goes on until…" inspects it each time.
  const isMending = flow.length > 1 && flow.at(-1)?.[0]?.kind === 'if' && flow.at(-2)?.at(-1)?.kind === 'call';
  const at =
    numbered >= 0 ? numbered : whole ? 0 : steps ? startOfLast(steps, flow) : first < 0 && isMending ? -2 : first;
  // "She weighs each crate. This is repeated for every item" tells one loop twice.
  const isRestated =
    item !== undefined && at < 0 && statementsIn(flow.slice(-3).flat()).some(({ kind }) => kind === 'for-all');
  return flow.length === 0 || isRestated
    ? flow
    : [...flow.slice(0, at), loop(flow.slice(at, end).flat(), name), ...flow.slice(end)];
}

const isOpenEnded = (atom: Atom): boolean =>
  [atom, ...(atom.content ? mainAtoms(atom.content.frame) : [])].some(({ times }) => times?.bounds.length === 0) ||
  participantsOf(atom).some(
    (one) => one.determiner === 'any' && one.senses.includes('quantity') && one !== mentionAs(atom, 'object'),
  );

const stepsByStart = memoised((uses: TextContext['uses']) =>
  groupBy(uses.keys(), (atom) => (uses.get(atom)?.kind === 'step' ? [atom.at.start] : [])),
);

/** "She may ask as often as she likes": that step, and all that answers it, can come round again. */
export function withOpenLoops(body: Body, { uses, stepEvents }: TextContext): Body {
  // A counter that is raised after a step which "may" be taken is there to count that step.
  const isCounted = ({ modal, at }: Atom): boolean =>
    modal === 'may' &&
    !statementsIn(body).some(({ kind }) => kind === 'resume' || kind === 'repeat') &&
    statementsIn(body).some((one) => one.kind === 'set' && one.value.kind === 'binary' && one.span.start > at.start) &&
    stepEvents.some(({ event }) => means(event, 'setting'));
  const open = body
    .flatMap((one) => (one.kind === 'call' && stepsByStart(uses).get(one.at.start)) || [])
    .filter((atom) => isOpenEnded(atom) || isCounted(atom));
  const isAt = (one: Statement, atom: Atom): boolean => one.kind === 'call' && one.at.start === atom.at.start;
  const at = body.findIndex((one) => open.some((atom) => isAt(one, atom)));
  const atom = open.find((one) => body[at] && isAt(body[at], one));
  if (!atom) return body;
  const rounds = body.slice(at).map((one, i) => (i === 0 ? unforced(one) : one));
  return [
    ...body.slice(0, at),
    statement(atom.span, { kind: 'repeat', body: rounds, until: applied('enough', [], atom.span) }),
  ];
}
