// What has been built so far while a section is read, a sentence at a time.
import type { Body, Declaration, Expression } from '../../language/tree.js';
import type { TextContext } from '../setting/text-context.js';
import { type Addition, type Flow, join } from './flow.js';
import type { ProcessStart } from './process-starts.js';
import type { MachineStyle } from './transitions.js';

/** A procedure, a demon or a reaction, while it is being read. */
export interface Process {
  /** A requirement is named by its identifier. */
  readonly name?: string | undefined;
  readonly opening?: Omit<ProcessStart, 'rest'> | undefined;
  readonly flow: Flow;
  /** Its opening sentence is a paragraph to itself. */
  readonly isApart?: boolean;
}

/** Where the reading of a section stands. */
export interface SectionState {
  /** The processes that are over, and the one that the next sentence goes on with. */
  readonly closed: readonly Process[];
  readonly open: Process;
  readonly declarations: readonly Declaration[];
  /** What the sentence before left to be answered. */
  readonly question?: Expression | undefined;
  /** No sentence of this paragraph has given a statement yet. */
  readonly opensParagraph?: boolean;
  /** That sentence only said what is sometimes so. */
  readonly isSupposed?: boolean;
  /** That sentence told what is done "if not", and this one has the "if so". */
  readonly isAnsweredNo?: boolean;
  /** Each of its paragraphs is a requirement, and none follows from another. */
  readonly isListOfRequirements?: boolean;
  /** The step numbers that no statement has taken yet. */
  readonly labels: Body;
  /** The text has announced steps in parallel, and so many sentences of them are still to come. */
  readonly arms?: { readonly left: number; readonly begun: boolean } | undefined;
  /** It stands inside a statement or is called, so nothing in it starts a process of its own. */
  readonly nested: boolean;
  /** How the section describes a state machine, if it does. */
  readonly machine?: MachineStyle | undefined;
}

export const emptySection = (particulars: Partial<SectionState>): SectionState => ({
  closed: [],
  open: { flow: [] },
  declarations: [],
  labels: [],
  nested: false,
  ...particulars,
});

export const hasBegun = ({ flow, opening }: Process): boolean =>
  opening !== undefined || flow.some((body) => body.some(({ kind }) => kind !== 'label'));

export const withFlow = (state: SectionState, flow: Flow): SectionState => ({
  ...state,
  open: { ...state.open, flow },
});

export const withDeclarations = (state: SectionState, declarations: readonly Declaration[]): SectionState => ({
  ...state,
  declarations: [...state.declarations, ...declarations],
});

export const startProcess = (state: SectionState, open: Process): SectionState => ({
  ...state,
  closed: hasBegun(state.open) ? [...state.closed, state.open] : state.closed,
  open,
  labels: [],
});

/** The A of "whether A or B". */
const firstCaseOf = (question: Expression | undefined): Expression | undefined =>
  question?.kind === 'binary' && question.operator === 'or' ? firstCaseOf(question.left) : question;

export function applyAddition(state: SectionState, addition: Addition, context: TextContext): SectionState {
  // "In either case, …" ends the branches, though it may give no step itself.
  if (addition.body.length === 0)
    return addition.kind === 'regardless' && state.open.flow.length > 0
      ? withFlow(state, [...state.open.flow, []])
      : state;
  const { arms } = state;
  // "When all three are done, …" comes after the arms, however few were found.
  const isJoin = arms?.begun && addition.body.slice(0, 1).some(({ kind }) => kind === 'await' || kind === 'stop');
  const opensArm =
    arms !== undefined && !isJoin && !addition.sequel && (addition.kind === 'next' || addition.kind === 'meanwhile');
  const kind = opensArm ? (arms.begun ? 'meanwhile' : 'regardless') : addition.kind;
  const left =
    opensArm && arms.left > 1 && addition.body.every((one) => one.kind !== 'parallel')
      ? { left: arms.left - 1, begun: true }
      : undefined;
  const isOwn = kind === 'next' || kind === 'regardless';
  const body = isOwn ? [...state.labels, ...addition.body] : addition.body;
  return withFlow(
    { ...state, labels: [], arms: left, opensParagraph: false },
    join(
      state.open.flow,
      {
        ...addition,
        kind,
        body,
        question: kind === 'former' || kind === 'latter' ? firstCaseOf(state.question) : state.question,
        opensParagraph: state.opensParagraph,
      },
      context.domain,
    ),
  );
}
