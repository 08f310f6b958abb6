import type { Link, Part } from '../../english/frames/frame.js';
import { framesIn, isAtom, mainAtoms, mainFrames, mentionsIn } from '../../english/frames/walk.js';
import type { Sentence } from '../../english/layout/layout.js';
import type { Expression } from '../../language/tree.js';
import type { Span } from '../../source/span.js';
import { junction, not } from '../expressions.js';
import { subordinateCondition, withoutMode } from '../logic/conditions.js';
import { begins } from '../logic/control.js';
import { generalised, isMoment, triggerOf } from '../logic/triggers.js';
import type { Scene } from '../setting/scene.js';
import { peeled, withoutLinks } from './moves.js';

export interface Opening {
  readonly pattern: Expression;
  readonly span: Span;
  /** It can come again and again, and is answered before the next. */
  readonly reaction: boolean;
  readonly guard?: Expression | undefined;
  /** It opens a demon even in the middle of a procedure. */
  readonly recurring: boolean;
  /** It is another case of the occasion before it, which is therefore over. */
  readonly isRival?: boolean;
  /** The sentence's part, less what the pattern and the guard have taken. */
  readonly rest: Part;
}

const testOf = (link: Link, scene: Scene): Expression =>
  link.marker === 'unless' ? not(subordinateCondition(link, scene)) : subordinateCondition(link, scene);

/** "While in Night mode, when the door opens, the unit shall…". With no trigger, it reacts when its guard comes to hold. */
export function reactionOf(part: Part, hasOtherwise: boolean, scene: Scene): Opening | undefined {
  const { links } = peeled(part.frame);
  const triggers = links.filter((link) => isMoment(link) || link.marker === 'when');
  const guards = links.filter(
    (link) =>
      !triggers.includes(link) &&
      !(hasOtherwise && triggers.length > 0 && link.marker === 'if') &&
      ['while', 'where', 'if', 'unless', 'only-if'].includes(link.marker),
  );
  const cause =
    triggers[0] ?? guards.findLast(({ marker }) => marker === 'if') ?? guards.find(({ marker }) => marker === 'while');
  if (!cause) return undefined;
  // "When the button is pressed while in Off mode" has its guard inside its trigger.
  const inner = peeled(cause.subordinate).links.filter(({ marker }) => marker === 'while' || marker === 'if');
  const said = withoutLinks(cause.subordinate, inner);
  const [trigger, ...others] = said.kind === 'and' ? said.operands : [said];
  const { first, mode } = trigger ? withoutMode(trigger, scene) : {};
  const pattern =
    first &&
    (cause.marker === 'while' ? subordinateCondition(cause, scene) : triggerOf(first, { ...scene, deeds: [] }));
  const also =
    others.length > 0 && cause.marker !== 'while'
      ? [subordinateCondition({ ...cause, subordinate: { ...said, kind: 'and', operands: others } }, scene)]
      : [];
  const guard = junction('and', [
    ...[...guards, ...inner].filter((link) => link !== cause).map((link) => testOf(link, scene)),
    ...also,
    mode,
  ]);
  const rest = { ...part, frame: withoutLinks(part.frame, [cause, ...guards]) };
  return pattern && { pattern, guard, span: cause.subordinate.span, reaction: true, recurring: true, rest };
}

/** "When a guest arrives, …" */
export function demonOf(part: Part, scene: Scene): Opening | undefined {
  const { links, core } = peeled(part.frame);
  const isOpening = (link: Link): boolean =>
    isMoment(link) &&
    (link.marker === 'whenever' || (link.marker === 'when' && (link.fronted || mainAtoms(core).some(begins))));
  const link = links.find(isOpening);
  const pattern =
    link && links.indexOf(link) === links.findIndex(({ marker }) => marker !== 'purpose')
      ? triggerOf(link.subordinate, scene)
      : undefined;
  if (!link || !pattern) return undefined;
  const rest = { ...part, frame: withoutLinks(part.frame, [link]) };
  return {
    pattern: generalised(pattern, link.subordinate, scene),
    span: link.subordinate.span,
    reaction: false,
    recurring: link.marker === 'whenever',
    rest,
  };
}

export const isRequirement = ({ frame }: Part, { position }: Sentence): boolean =>
  mainFrames(frame)
    .map((one) => (one.kind === 'blank' ? one.stem?.modal : isAtom(one) ? one.modal : undefined))
    .some(
      (modal) =>
        modal === 'shall' ||
        (position.tag !== undefined && (modal === 'must' || modal === 'will' || modal === 'should')),
    );

/** A numbered "shall" among others that people carry out is a step of their procedure, and no reaction of a machine. */
export function isStaffStep(sentence: Sentence, { deeds, discourse }: Scene): boolean {
  const { numbered, tag } = sentence.position;
  const section = numbered && tag === undefined ? deeds.find((deed) => deed.sentence === sentence)?.section : undefined;
  if (!section) return false;
  const doers = deeds.flatMap((deed) => (deed.section === section && deed.players[0] ? (deed.things[0] ?? []) : []));
  const staff = doers.filter((one) => ['person', 'someone', 'organisation'].includes(discourse.animacy(one)));
  return staff.length * 2 > doers.length;
}

/** Whether a part speaks of the states that the steps take a thing through. */
export function speaksOfStates({ frame }: Part, { enumerations, discourse }: Scene): boolean {
  const words = mentionsIn(frame).flatMap((one) => [
    enumerations.valueOf(one),
    ...(discourse.meaningOf(one).states ?? []).map(({ word }) => enumerations.valueNamed(word)),
  ]);
  return (
    words.some((value) => value?.enumeration.changing) ||
    framesIn(frame).some((one) => 'roles' in one && enumerations.changeIn(one))
  );
}
