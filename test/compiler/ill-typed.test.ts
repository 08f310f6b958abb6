import t from 'tap';
import { loadLibrary } from '../../src/assets/library.js';
import { withoutIllTyped } from '../../src/compiler/ill-typed.js';
import { check } from '../../src/language/check.js';
import { parseProgram } from '../../src/language/parse.js';
import { printProgram } from '../../src/language/print.js';
import { excerpt } from '../../src/source/span.js';

const TEXT = `type Mode = idle | busy
rule calm: never open(_, busy)
rule shut: never open(_, hatch)
procedure main
  wash(ann, cup)
  if wet(cup) then dry(ann, idle) end
end
relation wet(Thing)
`;

t.test('a step or a rule that is ill-typed is kept as text, and the rest stays', async (t) => {
  const background = [loadLibrary()];
  const { program, lost } = withoutIllTyped(parseProgram(TEXT), background, TEXT);
  t.same(
    lost.map((span) => excerpt(TEXT, span)),
    ['rule calm: never open(_, busy)', 'dry(ann, idle)'],
  );
  const printed = printProgram(program);
  t.same(check(parseProgram(printed), background), []);
  t.match(printed, /rule calm: unknown .*never open\(_, hatch\).*wash\(ann, cup\).*if wet\(cup\) then\s+unknown/s);
});
