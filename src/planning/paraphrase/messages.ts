// "It sends a request to every participant. When a participant receives the request, it votes." Each of them answers its
// own messages, in its own time.

import type { Event, Frame, Link, Mention } from '../../english/frames/frame.js';
import { isAtom, linksOf, mainAtoms, mentionAs, roleFor, roleOf } from '../../english/frames/walk.js';
import type { Section } from '../../english/layout/layout.js';
import { isGeneric } from '../discourse/kinds.js';
import { isActivity, means } from '../uses/claims.js';
import { isGeneral } from '../uses/rule-forms.js';
import { doneBy } from './members.js';
import { framesOfText, linkOf, mapParts, mapSentences, rewritten, withoutDescription } from './rewrite.js';

/** Whoever a clause says gets something, if it is any one of a role. */
function receiverIn(frame: Frame): Mention | undefined {
  const receiver =
    isAtom(frame) && means(frame, 'obtaining', 'giving')
      ? mentionAs(frame, frame.kind === 'event' && frame.passive ? 'to' : 'actor')
      : undefined;
  return receiver && isGeneric(receiver) && !receiver.plural && !receiver.pronoun ? receiver : undefined;
}

/** The nouns of those who are each sent something, and each act when it comes. */
export function receiversIn(textFrames: readonly Frame[]): Set<string> {
  const addressed = textFrames
    .flatMap(mainAtoms)
    .flatMap((atom) => (means(atom, 'giving') && mentionAs(atom, 'to', 'recipient')) || [])
    .filter(({ determiner }) => determiner === 'each' || determiner === 'all');
  const receivers = textFrames
    .flatMap(linksOf)
    .flatMap(
      ({ marker, subordinate }) => ((marker === 'when' || marker === 'whenever') && receiverIn(subordinate)) || [],
    );
  return new Set(receivers.map(({ noun }) => noun).filter((noun) => addressed.some((one) => one.noun === noun)));
}

/** "A participant that votes no aborts" is "whenever a participant votes no, it aborts". */
function triggeredBy(event: Event, receivers: ReadonlySet<string>): Link | undefined {
  const doer = mentionAs(event, 'actor');
  const [cause, second] = doer?.restrictions ?? [];
  if (!doer || !receivers.has(doer.noun) || !isGeneric(doer) || cause?.kind !== 'event' || second || isGeneral(event))
    return undefined;
  const withDoer = (one: Event, filler: Mention): Event => ({
    ...one,
    roles: one.roles.map((role) => (role.name === 'actor' ? { ...role, filler } : role)),
  });
  const again = { ...withoutDescription(doer), at: event.at, span: event.at };
  return {
    ...linkOf('whenever', withDoer(cause, { ...doer, restrictions: [] }), withDoer(event, again)),
    fronted: true,
  };
}

/** Only the step that sends it can bring it. */
function asSent(receipt: Frame, sendings: readonly Event[]): Frame {
  const [message, receiver] = isAtom(receipt) ? [mentionAs(receipt, 'object'), roleOf(receipt, 'actor')] : [];
  const sending = sendings.find((one) => mentionAs(one, 'object')?.noun === message?.noun);
  if (receipt.kind !== 'event' || !message || !receiver || !sending) return receipt;
  const { verb, senses } = sending;
  const to = {
    ...receiver,
    name: 'to',
    senses: ['recipient'],
    span: { start: receipt.span.end, end: receipt.span.end },
  } as const;
  return {
    ...receipt,
    verb,
    senses,
    passive: true,
    roles: [roleFor('object', { ...message, determiner: 'definite' }), to],
  };
}

export function withMessages(sections: readonly Section[], receivers: ReadonlySet<string>): Section[] {
  const sendings = framesOfText(sections)
    .flatMap(mainAtoms)
    .filter(isActivity)
    .filter((one) => means(one, 'giving'));
  function answering(frame: Frame): Frame {
    if (frame.kind !== 'link') return (frame.kind === 'event' && triggeredBy(frame, receivers)) || frame;
    const noun =
      frame.marker === 'when' || frame.marker === 'whenever' ? receiverIn(frame.subordinate)?.noun : undefined;
    return noun && receivers.has(noun)
      ? {
          ...frame,
          marker: 'whenever',
          subordinate: asSent(frame.subordinate, sendings),
          main: rewritten(frame.main, doneBy(noun)),
        }
      : frame;
  }
  return mapSentences(sections, (sentence) => mapParts(sentence, answering));
}
