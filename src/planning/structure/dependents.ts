// Signs that a sentence with no cue of its own belongs in the branch before it, because it rests on what only that branch does.

import { NOUN_ENDINGS } from '../../english/lexicon/derivations.js';
import { ADJECTIVES } from '../../english/lexicon/senses.js';
import type { Body, Call, Statement } from '../../language/tree.js';
import { SOMEONE } from '../../language/tree.js';
import { bodiesOf } from '../../language/walk.js';
import { namesIn } from '../expressions.js';
import { callsIn, speaksOf } from '../statements.js';
import type { Flow } from './branch-extent.js';

/** "If a refund is necessary, … The refund is paid": what only the branch calls for is not done outside it. */
export function isCalledFor({ condition }: Extract<Statement, { kind: 'if' }>, body: Body, flow: Flow): boolean {
  const [subject] = namesIn(condition);
  const [first] = body;
  const isPatient =
    first?.kind === 'call' && first.args[1] !== undefined && namesIn(first.args[1]).includes(subject ?? '');
  return (
    isPatient &&
    condition.kind === 'apply' &&
    ADJECTIVES.of(condition.name).includes('impersonal') &&
    !speaksOf(flow.slice(0, -1).flat(), subject ?? '')
  );
}

/** Who does a call, what it is done to, and who receives it. */
const partsOf = ({ args }: Call): (string | undefined)[] => args.map((arg) => namesIn(arg)[0]);

/** "If it is torn, it is sent to the binder. The binder mends it": whom only the branch calls in does not act outside it. */
export function isHandedOver(last: Statement, [next]: Body, flow: Flow): boolean {
  const branch = bodiesOf(last).findLast(({ length }) => length > 0) ?? [];
  const [first] = next?.kind === 'choose' ? callsIn([next]) : [next];
  const [doer, object] = first?.kind === 'call' ? partsOf(first) : [];
  const handover = callsIn(branch)
    .map(partsOf)
    .find(([sender, told, recipient]) => (recipient ?? told) === doer && sender !== doer);
  const isUnsaid = first?.kind === 'call' && first.args[0]?.kind === 'hole' && first.args[0].form === 'omitted';
  if (
    !handover ||
    isUnsaid ||
    doer === undefined ||
    doer === SOMEONE ||
    branch.some(({ kind }) => kind === 'stop' || kind === 'resume')
  )
    return false;
  const earlier = [
    ...flow.slice(0, -1).flat(),
    ...bodiesOf(last)
      .filter((way) => way !== branch)
      .flat(),
  ];
  const [lastDoer, , lastRecipient] =
    callsIn(earlier)
      .map(partsOf)
      .findLast(([, thing]) => thing === object) ?? [];
  const hasItOnlyThere = handover[2] !== undefined && object === handover[1] && (lastRecipient ?? lastDoer) !== doer;
  return hasItOnlyThere || !speaksOf(earlier, doer);
}

/** "If it fits, the clerk assigns a room. She confirms the assignment": only that way has anything to confirm. */
export function isAboutLastWay(last: Statement, [first]: Body, flow: Flow): boolean {
  const way = bodiesOf(last).findLast(({ length }) => length > 0) ?? [];
  const [noun = ''] = first?.kind === 'call' ? (partsOf(first)[1]?.split('_of_')[0]?.split('_').slice(-1) ?? []) : [];
  const isNamed = ({ name }: Call): boolean =>
    name.length > 4 &&
    noun !== name &&
    noun.startsWith(name.slice(0, -1)) &&
    NOUN_ENDINGS.some(([ending = '']) => noun.endsWith(ending));
  const own = callsIn(way).filter(isNamed);
  return (
    own.length > 0 &&
    own.length === callsIn(flow.flat()).filter(isNamed).length &&
    way.every(({ kind }) => kind !== 'stop' && kind !== 'resume')
  );
}
