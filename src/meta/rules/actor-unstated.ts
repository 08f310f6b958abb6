// A step that nobody is said to do is nobody's job. It is noted once a section.
import { type Call, SOMEONE, type Statement } from '../../language/tree.js';
import { statementsIn } from '../../language/walk.js';
import type { Rule } from './rule.js';

const isUnowned = (one: Statement): one is Call =>
  one.kind === 'call' && one.args[0]?.kind === 'name' && one.args[0].name === SOMEONE;

export const actorUnstated: Rule = {
  code: 'actor-unstated',
  review: ({ program }) => ({
    program,
    remarks: program.declarations.flatMap((section) => {
      const [first, ...rest] = statementsIn({ declarations: [section] }).filter(isUnowned);
      return first ? { kind: 'actor-unstated' as const, span: first.at, more: rest.length } : [];
    }),
  }),
};
