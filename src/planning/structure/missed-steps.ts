// "The reader collects the book. A book that is not collected within ten days is sent back." The time-out shows that the
// step may never come. If it were certain, the branch for the time-out could not be reached.

import { participle } from '../../english/participle.js';
import type { Body, Call, Statement } from '../../language/tree.js';
import { mapBodies } from '../../language/walk.js';
import { namesIn } from '../expressions.js';

/** Whether a time-out waits for just what a call records. */
function waitsFor(wait: Statement | undefined, call: Call): boolean {
  const things = call.args.flatMap(namesIn);
  return (
    wait?.kind === 'await' &&
    wait.within !== undefined &&
    wait.pattern.kind === 'apply' &&
    wait.pattern.name === participle(call.name) &&
    namesIn(wait.pattern).every((name) => things.includes(name))
  );
}

export const withMissedSteps = (body: Body): Body =>
  body.map((one, i) => {
    const isMissed =
      one.kind === 'call' &&
      !one.force &&
      waitsFor(
        body.slice(i + 1).find(({ kind }) => kind !== 'label'),
        one,
      );
    return isMissed ? { ...one, force: 'may' } : mapBodies(one, withMissedSteps);
  });
