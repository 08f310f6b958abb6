// The verbs that shape a procedure without being steps of it. Those that are steps live in the domain files.
import type { Clause } from '../english/clauses/clause.js';

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** They say how things are, and ask nothing of anyone. */
const STATIVE = setOf(`be have include contain consist comprise involve depend require need mean remain stay seem appear
  belong exist lie concern cover constitute represent describe refer relate correspond differ vary exceed equal match
  agree suffice cost last know believe think feel want wish like prefer hope expect tend deserve own lack matter imply
  govern allow permit affect base locate situate intend suppose aim serve become happen occur arise fit
  indicate illustrate entail encompass assume see regard consider result lead cause`);

/** Some of them are steps when they have an object, or someone to do them. */
const STEP_WHEN_TRANSITIVE = setOf(
  'match agree cover locate serve indicate consider describe refer fit permit lead allow',
);

/** The step is in their complement: "starts to unload", "has to sign". */
const ASPECTUAL =
  setOf(`start begin continue keep proceed go come try attempt need have want wish decide choose opt elect
  remember manage get ought finish happen`);
const OBLIGING = setOf('require expect suppose oblige obligate mean prepare');
const ALLOWING = setOf('allow permit authorise authorize entitle');
const ADJECTIVES_OF_DUTY = setOf(
  'responsible responsibility duty job task sure charge necessary important essential mandatory time best ready prepared',
);
const ADJECTIVES_OF_LEAVE = setOf('able free possible welcome easy easiest good better advisable');

export const BEGINNING = setOf('begin start commence kick initiate trigger launch create instantiate open');
export const ENDING = setOf('end finish conclude terminate stop complete close abort exit cancel halt cease do');
export const CONTINUING = setOf('continue proceed go move resume return loop jump skip restart repeat link');
/** With no object, it is their subject that moves. */
export const MOTION = setOf('return move walk drive run fly sail pass turn switch transfer withdraw advance');
export const ENSURING = setOf('ensure guarantee assure');
/** They lend their tense to the noun after them: "carries out a check". */
export const LIGHT = setOf(
  'perform conduct do make carry_out undertake execute run follow complete invoke call apply use start initiate go_through',
);

export function isStative(clause: Clause): boolean {
  const { verb } = clause;
  if (!STATIVE.has(verb)) return false;
  if (verb === 'include')
    return !(clause.passive && clause.modal) && clause.form !== 'imperative' && clause.modal !== 'shall';
  const isDone = clause.form === 'imperative' || (clause.passive && verb !== 'locate' && verb !== 'describe');
  return !(
    STEP_WHEN_TRANSITIVE.has(verb) &&
    (isDone ||
      (clause.object !== undefined &&
        (/^(match|locate|serve|agree)$/.test(verb) || /^(he|she)$/.test(clause.subject?.head.lemma ?? ''))))
  );
}

/** "Don't forget to sign" asks for the signing. */
export const isReminder = ({ negated, verb }: Clause): boolean =>
  negated && /^(forget|hesitate|fail|neglect)$/.test(verb);

/** Whether a clause only frames the step in its complement, and if so whether that step is a duty or a choice. */
export function framing(clause: Clause): 'duty' | 'choice' | undefined {
  const word = clause.head.lemma;
  if (clause.verb === 'be')
    return ADJECTIVES_OF_DUTY.has(word) ? 'duty' : ADJECTIVES_OF_LEAVE.has(word) ? 'choice' : undefined;
  if (clause.passive) return OBLIGING.has(word) ? 'duty' : ALLOWING.has(word) ? 'choice' : undefined;
  if (isReminder(clause)) return 'duty';
  const right = word === 'have' && /^(right|option|possibility|opportunity)$/.test(clause.object?.head.lemma ?? '');
  if (right || (word === 'consider' && clause.complement?.form === 'gerund')) return 'choice';
  return (ASPECTUAL.has(word) && !clause.object) || word === 'cause' ? 'duty' : undefined;
}
