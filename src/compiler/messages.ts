// Each fault in words: what is wrong and why it matters, the other places involved, and what to write instead.
import type { Domain } from '../language/domain.js';
import type { Fault, Occasion, Source } from '../meta/faults.js';
import type { Finding } from '../source/finding.js';
import { excerpt, type Span } from '../source/span.js';
import {
  eventWords,
  factWords,
  is,
  listed,
  propositionWords,
  spoken,
  stretchWords,
  termWords,
  the,
  was,
} from './words.js';

export type Message = Omit<Finding, 'code' | 'severity' | 'span'>;

export interface Context {
  /** The document, so that messages can use the author's words. */
  readonly text: string;
  readonly domain: Domain;
}

const quoted = ({ text }: Context, span: Span): string => `"${excerpt(text, span)}"`;

const since = ({ domain }: Context, source: Source | undefined): NonNullable<Message['related']> =>
  source ? [{ span: source.at, message: `from here on, ${factWords(domain, source.fact, source.holds)}` }] : [];

function when(context: Context, occasion: Occasion | undefined): string {
  if (occasion?.kind === 'branch')
    return `, in the case where ${quoted(context, occasion.condition)} ${occasion.holds ? 'applies' : 'does not apply'}`;
  if (occasion?.kind === 'round') return ', the second time round';
  return occasion ? ', if the steps that run alongside come first' : '';
}

const clash = (what: string, other: Span): Message => ({
  message: `${what}, so a reader cannot tell which to follow`,
  label: 'and so does this',
  related: [{ span: other, message: 'this applies' }],
  hint: 'narrow one of the two conditions, or say which comes first.',
});

const MESSAGES: { [Kind in Fault['kind']]: (fault: Fault<Kind>, context: Context) => Message } = {
  'used-when-gone'({ thing, use = 'used', fate = 'destroyed', goneAt, occasion }, context) {
    const [used, gone] = [use, fate].map((participle) => `${the(thing)} ${is(thing)} ${spoken(participle)}`);
    return {
      message: `${used} after ${is(thing) === 'is' ? 'it' : 'they'} ${was(thing)} ${spoken(fate)}${when(context, occasion)}`,
      label: `so there is nothing to be ${spoken(use)} here`,
      related: [{ span: goneAt, message: `${gone} here` }],
      hint:
        occasion?.kind === 'round'
          ? `leave the step where ${gone} until the last round, or say that each round has a new one.`
          : `put this step before the one where ${gone}, or say that it uses a copy.`,
    };
  },
  'perhaps-gone': ({ thing }) => ({ message: `${the(thing)} may be gone by then` }),
  'precondition-false'({ event, needs, source, occasion }, context) {
    const needed = propositionWords(context.domain, needs);
    return {
      message: `${eventWords(event)} when ${propositionWords(context.domain, needs, !needs.holds)}${when(context, occasion)}`,
      label: `this can be done only if ${needed}`,
      related: since(context, source),
      hint: `move this step to where ${needed}, or add a step that brings that about.`,
    };
  },
  'precondition-assumed': ({ needs }, { domain }) => ({
    message: `nothing says that ${propositionWords(domain, needs)}`,
  }),
  'rule-broken'({ event, rule, certain, source, occasion }, context) {
    const words = 'at' in rule ? excerpt(context.text, rule.at).replace(/\.$/, '') : rule.written;
    const by = event?.actors.length ? ` by ${listed(event.actors.map(the))}` : '';
    return {
      message: certain
        ? `${event ? eventWords(event) : 'this is done'}${by}${when(context, occasion)}, against the rule "${words}"`
        : `nothing shows that this keeps the rule "${words}"`,
      label: 'this step breaks the rule',
      related: [
        ...('at' in rule ? [{ span: rule.at, message: 'the rule is stated here' }] : []),
        ...since(context, source),
      ],
      hint: 'change the step so that it keeps the rule, or state the exception in the rule.',
    };
  },
  'second-value': ({ fact, source }, context) => ({
    message: `${factWords(context.domain, fact, true)}, but already ${factWords(context.domain, source.fact, true)}, and there can be only one`,
    label: 'this gives it a second one',
    related: since(context, source),
    hint: 'say that the new one replaces the old, or take the old one away first.',
  }),
  again({ event, earlier, source }, context) {
    if (earlier === 'never-done') return { message: `nothing earlier says that ${eventWords(event)}` };
    if (earlier === 'perhaps-undone') return { message: 'nothing says that this was undone' };
    return {
      message: `${eventWords(event)} again, though nothing has undone that since the last time`,
      related: since(context, source),
      hint: 'add the step that undoes it, or leave this one out.',
    };
  },
  'condition-determined': ({ span, holds, source }, context) => ({
    message: `${quoted(context, span)} is ${holds ? 'always' : 'never'} so here, because by now ${factWords(context.domain, source.fact, source.holds)}`,
    label: holds ? 'so there is no other case' : 'so the steps for this case are never taken',
    related: since(context, source),
    hint: 'test this before the earlier step, say how that step can turn out otherwise, or drop the condition.',
  }),
  'never-called': ({ procedure }) => ({
    message: `no step calls for "${spoken(procedure)}", so nobody will ever carry it out`,
    label: 'this is described, but never used',
    hint: 'say in which step it is to be followed, or leave it out.',
  }),
  'never-raised': ({ span }, context) => ({ message: `no step would bring about ${quoted(context, span)}` }),
  'item-ignored'({ items, steps }) {
    const item = listed(items.map(spoken));
    return {
      message: `these steps are done for each ${item}, but none of them involves the ${item}, so the same thing is done over and over`,
      related: steps.map((span) => ({ span, message: `this does not mention the ${item}` })),
      hint: `say what is done to the ${item}, or take the steps out of the repetition.`,
    };
  },
  'done-already': ({ event, doneAt }) => ({
    message: `${eventWords(event)} a second time with nothing undoing it in between, so this step changes nothing`,
    label: 'so this has no effect',
    related: [{ span: doneAt, message: 'it is already done here' }],
    hint: 'leave out one of the two steps, or check whether this one is meant for something else.',
  }),
  'result-unused': ({ thing, participle = 'created' }) => ({
    message: `${the(thing)} ${is(thing)} ${spoken(participle)}, but no later step uses ${is(thing) === 'is' ? 'it' : 'them'}, so either the work is wasted or a step is missing`,
    label: 'nothing is done with the result',
    hint: `say who receives, files or uses ${the(thing)}, or leave this step out.`,
  }),
  'aim-unmet': ({ span, aim, contradicted, source }, context) => ({
    message: `the stated aim is ${quoted(context, span)}, but ${contradicted ? `in the end ${propositionWords(context.domain, aim, !aim.holds)}` : 'no step brings that about'}`,
    label: 'following the steps does not achieve this',
    related: since(context, source),
    hint: `add a step after which ${propositionWords(context.domain, aim)}, or correct the aim.`,
  }),
  'description-unmatched': ({ span, description, source }, context) => ({
    message: `it is not known to be ${quoted(context, span)}${source ? `, since ${propositionWords(context.domain, description, !description.holds)}` : ''}`,
    related: since(context, source),
  }),
  'restores-nothing': ({ event }) => ({
    message: `${eventWords(event)}, though an earlier step undid that for something else`,
  }),
  'two-parts': ({ thing }) => ({ message: `${the(thing)} would play two parts in one step` }),
  dangling: ({ span }, context) => ({
    message: `${quoted(context, span)} refers to nothing that has been mentioned, so a reader has to guess`,
    hint: `name the person or thing in place of ${quoted(context, span)}.`,
  }),
  ambiguous: ({ span, meaning, rivals }, context) => ({
    message: `${quoted(context, span)} could mean ${listed([meaning, ...rivals].map(termWords), 'or')}, and the steps make sense either way`,
    label: `taken to mean ${termWords(meaning)}`,
    related: rivals.map((rival) => ({ span: rival.span, message: `it could also mean ${termWords(rival)}` })),
    hint: `write "${termWords(meaning)}" if that is what is meant.`,
  }),
  'parameter-added': ({ span, procedure }, context) => ({
    message: `"${spoken(procedure)}" does not say which is meant by ${quoted(context, span)}, so it is taken from the step that calls for it`,
    hint: 'say at the start of the procedure what it is given.',
  }),
  'parameter-narrowed': ({ procedure, parameter, components }) => ({
    message: `"${spoken(procedure)}" needs only the ${listed(components.map(spoken))} of the ${spoken(parameter)}, so that is what it is given`,
  }),
  'branch-extended': ({ thing, madeAt }) => ({
    message: `${the(thing)} ${is(thing)} made in only one case, so this step is taken to belong to that case`,
    related: [{ span: madeAt, message: `${the(thing)} ${is(thing)} made here` }],
    hint: 'begin the step with "In that case", or say what happens in the other cases.',
  }),
  'goal-asserted': ({ span }, context) => ({
    message: `the steps achieve the rest of this aim, so ${quoted(context, span)} is taken as something to be done too`,
    hint: 'add a step that says who does it.',
  }),
  gap: ({ values, others }) => ({
    message: `none of these cases covers ${stretchWords(values)}, so a reader will not know what to do then`,
    label: 'the cases begin here',
    related: others.map((span) => ({ span, message: 'this is another of them' })),
    hint: `say what happens for ${stretchWords(values)}, or end with "Otherwise".`,
  }),
  overlap: ({ values, other }) => clash(`two cases apply to ${stretchWords(values)}`, other),
  conflict: ({ values, other }) =>
    clash(`two different changes can happen at the same moment${values ? `, at ${stretchWords(values)}` : ''}`, other),
  'actor-unstated': ({ span, more }, context) => ({
    message: `nobody is said to do this step (${quoted(context, span)})${more > 0 ? `, nor ${more} more ${more > 1 ? 'steps' : 'step'} after it` : ''}, so each may leave it to another`,
    hint: 'name who does it.',
  }),
  'search-limit': () => ({
    message:
      'too many references depend on each other to try every reading, so this one is only the best that was found',
    hint: 'name the thing in place of some of the pronouns from here on.',
  }),
  unintelligible: () => ({
    message: 'no reading of this text is free of faults',
    hint: 'mend the other errors, beginning with the one here.',
  }),
};

export const messageOf = <Kind extends Fault['kind']>(fault: Fault<Kind>, context: Context): Message =>
  MESSAGES[fault.kind as Kind](fault, context);
