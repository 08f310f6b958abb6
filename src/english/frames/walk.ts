// Walks over frames, and the small questions and constructors that every later stage shares.
import { concatenated } from '../../source/collections.js';
import type { Atom, Bound, Frame, Mention, Predication, Role, RoleFiller, SentenceFrames, Wording } from './frame.js';

export const isAtom = (frame: Frame): frame is Atom =>
  frame.kind === 'event' || frame.kind === 'state' || frame.kind === 'comparison';

export function roleOf({ roles }: Pick<Predication, 'roles'>, ...names: string[]): Role | undefined {
  for (const role of roles) if (names.includes(role.name)) return role;
  return undefined;
}

/** The mentions that a filler is made of. */
export function membersOf(filler: RoleFiller | undefined): Mention[] {
  if (filler?.kind === 'coordination') return filler.members.filter((one) => one.kind === 'mention');
  return filler?.kind === 'mention' ? [filler] : [];
}

/** The first mention in one of these roles. */
export const mentionAs = (atom: Pick<Predication, 'roles'>, ...names: string[]): Mention | undefined =>
  membersOf(roleOf(atom, ...names)?.filler)[0];

/** The role of its grammatical subject. A passive's is what is acted on, or who receives it. */
export function subjectRole(atom: Atom): Role | undefined {
  if (atom.kind !== 'event') return roleOf(atom, 'subject');
  if (!atom.passive) return roleOf(atom, 'actor');
  const [recipient, object] = [roleOf(atom, 'recipient'), roleOf(atom, 'object')];
  return recipient && recipient.span.start < atom.at.start ? recipient : object;
}

export const subjectOf = (atom: Atom): Mention | undefined => membersOf(subjectRole(atom)?.filler)[0];

export const isDescribed = ({ attachments, restrictions, remarks }: Mention): boolean =>
  attachments.length + restrictions.length + remarks.length > 0;

/** Its possessor, or what follows its "of". */
export const ownerOf = (mention: Mention): Mention | undefined =>
  mention.possessor ?? mentionAs({ roles: mention.attachments }, 'of');

export function fillersOf(frame: Frame): RoleFiller[] {
  if (frame.kind === 'nominal') return [frame.filler];
  if (!isAtom(frame)) return frame.kind === 'blank' ? (frame.stem?.roles.map(({ filler }) => filler) ?? []) : [];
  const said =
    frame.kind === 'event'
      ? frame.result
      : frame.kind === 'state'
        ? frame.value
        : frame.limit.kind === 'relative'
          ? frame.limit.to
          : undefined;
  const fillers = frame.roles.map(({ filler }) => filler);
  if (said) fillers.push(said);
  return fillers;
}

/** Every pass of the reader comes through here, so it fills one list and makes none on the way. */
function collect(filler: RoleFiller, mentions: Mention[]): Mention[] {
  if (filler.kind === 'coordination') for (const member of filler.members) collect(member, mentions);
  if (filler.kind !== 'mention') return mentions;
  if (filler.possessor) collect(filler.possessor, mentions);
  mentions.push(filler);
  for (const attachment of filler.attachments) collect(attachment.filler, mentions);
  return mentions;
}

/** A mention, and the mentions inside it. */
export const withInner = (mention: Mention): Mention[] => collect(mention, []);

/** The mentions of one atom or nominal, without those of the clauses inside it. */
export function mentionsOf(frame: Frame): Mention[] {
  const mentions: Mention[] = [];
  for (const filler of fillersOf(frame)) collect(filler, mentions);
  return mentions;
}

/** Adds a frame and those inside it to `frames`, and their mentions to `mentions`. */
function gather(frame: Frame, frames: Set<Frame>, mentions?: Set<Mention>): Set<Frame> {
  if (frames.has(frame)) return frames;
  frames.add(frame);
  if (frame.kind === 'link') {
    gather(frame.fronted ? frame.subordinate : frame.main, frames, mentions);
    return gather(frame.fronted ? frame.main : frame.subordinate, frames, mentions);
  }
  if ('operands' in frame) for (const operand of frame.operands) gather(operand, frames, mentions);
  const own = mentionsOf(frame);
  for (const mention of own) mentions?.add(mention);
  for (const { restrictions, sequels } of own) {
    for (const restriction of restrictions) gather(restriction, frames, mentions);
    for (const sequel of sequels) gather(sequel, frames, mentions);
  }
  if (isAtom(frame) && frame.content?.frame) gather(frame.content.frame, frames, mentions);
  if (isAtom(frame) && frame.deadline?.from) gather(frame.deadline.from, frames, mentions);
  return frames;
}

/** A frame, and every frame inside it, each once. */
export const framesIn = (frame: Frame): Frame[] => [...gather(frame, new Set())];

export function mentionsIn(frame: Frame): Mention[] {
  const mentions = new Set<Mention>();
  gather(frame, new Set(), mentions);
  return [...mentions];
}

// These are loops, since `flatMap` takes several times as long and every pass of the reader comes through here.
function addMainFrames(frame: Frame, frames: Frame[]): Frame[] {
  if (frame.kind === 'link') addMainFrames(frame.main, frames);
  else if ('operands' in frame) for (const operand of frame.operands) addMainFrames(operand, frames);
  else frames.push(frame);
  return frames;
}

/** The frames that it asserts, under whatever conditions. */
export const mainFrames = (frame: Frame): Frame[] => addMainFrames(frame, []);

export const mainAtoms = (frame: Frame): Atom[] => (isAtom(frame) ? [frame] : mainFrames(frame).filter(isAtom));

/** The links over its main frames. */
export function linksOf(frame: Frame): Extract<Frame, { kind: 'link' }>[] {
  if (frame.kind === 'link') return [frame, ...linksOf(frame.main)];
  return 'operands' in frame ? frame.operands.flatMap(linksOf) : [];
}

/** What the links of some frames test or wait for. */
export const testedAtoms = (frames: readonly Frame[]): Atom[] =>
  frames.flatMap(linksOf).flatMap(({ subordinate }) => mainAtoms(subordinate));

/** Rewrites the frames that it asserts. */
export function mapMain(frame: Frame, change: (one: Frame) => Frame): Frame {
  if (frame.kind === 'link') return { ...frame, main: mapMain(frame.main, change) };
  return 'operands' in frame
    ? { ...frame, operands: frame.operands.map((one) => mapMain(one, change)) }
    : change(frame);
}

export const mapMainAtoms = (frame: Frame, change: (one: Atom) => Frame): Frame =>
  mapMain(frame, (one) => (isAtom(one) ? change(one) : one));

export const roleFor = (name: string, filler: RoleFiller): Role => {
  const { span, text, logical } = filler;
  return { name, senses: [], filler, span, text, logical };
};

/** A phrase that stands where a clause could. It may take in the words of its whole role. */
export const nominalOf = (filler: RoleFiller, { span, text, logical }: Wording = filler): Frame => ({
  kind: 'nominal',
  span,
  text,
  logical,
  filler,
});

/** Its modifiers and its head, without a determiner: "duty engineer". */
export const phraseOf = ({ modifiers, noun, word, adjectival }: Mention): string =>
  [...modifiers.map((one) => one.word), adjectival ? word : noun].join(' ');

/** The number of "5 kg". "Over 5 kg" and "5 to 7 kg" have none. */
export const exactAmountOf = (filler: RoleFiller | undefined): Bound | undefined =>
  filler?.kind === 'measure' && filler.bounds.length === 1 && filler.bounds[0]?.operator === '='
    ? filler.bounds[0]
    : undefined;

/** What a whole sentence asserts: the main atoms of all its parts. */
export const assertedAtoms = ({ parts }: SentenceFrames): Atom[] =>
  concatenated(parts.map(({ frame }) => mainAtoms(frame)));

/** Every frame of a sentence, at any depth. */
export const allFrames = ({ parts }: SentenceFrames): Frame[] =>
  concatenated(parts.map(({ frame }) => framesIn(frame)));
