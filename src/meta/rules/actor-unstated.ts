// A step that nobody is said to do is nobody's job. It is noted once a section.
import { type Call, SOMEONE, type Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import { excerpt } from '../../source/span.js';
import type { Rule } from './rule.js';

const isUnowned = (one: Statement): one is Call =>
  one.kind === 'call' && one.args[0]?.kind === 'name' && one.args[0].name === SOMEONE;

export const actorUnstated: Rule = {
  code: 'actor-unstated',
  conclude: ({ problem, program }) => ({
    program,
    remarks: program.declarations.flatMap((section) => {
      const [first, ...rest] = statementsIn({ declarations: [section] }).filter(isUnowned);
      if (!first) return [];
      const more = rest.length === 0 ? '' : `, nor ${rest.length} more ${rest.length > 1 ? 'steps' : 'step'} after it`;
      return {
        message: `nobody is said to do this step ("${excerpt(problem.text, first.at)}")${more}, so each may leave it to another`,
        span: first.at,
        hint: 'name who does it.',
      };
    }),
  }),
};
