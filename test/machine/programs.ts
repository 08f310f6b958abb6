// Random programs whose procedures share a little: some facts, some things that are handed on, and open questions.
import fc from 'fast-check';

const flag = fc.constantFrom('p', 'q', 'r', 'u');
const condition = fc.oneof(flag, fc.constantFrom('wet', 'dark', 'wet and not dark', 'heavy(form)', 'level > 1'));
const { body } = fc.letrec((tie) => ({
  statement: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(fc.constantFrom('assert', 'assert', 'delete', 'await'), flag).map((words) => words.join(' ')),
    fc.constantFrom('ring(clerk, bell)', 'wash(cook, cup)', 'hand(clerk, form, guest)', 'shred(guest, form)'),
    fc.tuple(condition, tie('body')).map(([test, inner]) => `if ${test} then\n${inner}\nend`),
    fc.tuple(condition, tie('body')).map(([test, inner]) => `repeat\n${inner}\nuntil ${test}`),
    fc.tuple(tie('body'), tie('body')).map((both) => `parallel\n${both.join('\nand\n')}\nend`),
    fc.tuple(tie('body'), tie('body')).map((both) => `choose\n${both.join('\nor\n')}\nend`),
  ),
  body: fc.array(tie('statement'), { minLength: 1, maxLength: 2 }).map((lines) => lines.join('\n')),
}));

const DECLARATIONS = `relation p\nrelation q\nrelation r\nrelation u\nrelation wet\nrelation dark
relation heavy(Thing)\nrelation level(Int) single\nconstraint apart: not (p and q)`;

export const programs = fc
  .tuple(body, body, body, fc.constantFrom('whenever r do', 'procedure three', 'action again when dark and not u do'))
  .map(
    ([first, second, third, head]) =>
      `${DECLARATIONS}\nprocedure one\n${first}\nend\nprocedure two\n${second}\nend\n${head}\n${third}\nend`,
  );
