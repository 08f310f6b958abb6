// Seeded random procedures with every kind of control flow.
import fc from 'fast-check';

const form = (parts, ...bodies) => fc.tuple(...bodies).map((all) => String.raw({ raw: parts }, ...all));

/** A `#` in a step becomes a number of its own. Every jump stands after a step, so that no loop is empty. */
export function programsOf(step) {
  const { filled } = fc.letrec((tie) => {
    const body = fc.array(tie('statement'), { maxLength: 2 }).map((all) => all.join('\n') || 'nothing');
    const filled = fc.oneof(step, form`${step}\n${tie('statement')}`);
    return {
      filled: form`${tie('statement')}\n${tie('statement')}`,
      statement: fc.oneof(
        { maxDepth: 2, depthSize: 'medium' },
        step,
        form`may ${step}`,
        form`${step}\nif wrong#() then ${fc.constantFrom('stop', 'resume at top', 'resume at last')} end`,
        form`if good#() then\n${body}\nelse\n${body}\nend`,
        form`case n\nwhen good#() then\n${body}\nwhen not bad#() then\n${body}\nend`,
        form`choose\n${body}\nor\n${filled}\n${fc.constantFrom('', 'stop', 'resume at last')}\nend`,
        { weight: 2, arbitrary: form`parallel\n${filled}\nand\n${filled}\nend` },
        form`repeat\n${filled}\nuntil done#()`,
        fc.constant('help()'),
      ),
    };
  });
  const help = fc.oneof(step, form`${step}\nmay stop`);
  return form`procedure main\ntop:\n${filled}\nlast:\n${step}\nend\nprocedure help on call\n${help}\nend\n`.map(
    (text) => {
      let count = 0;
      const numbered = text.replaceAll('#', () => `${++count}`);
      const tests = numbered.match(/\w+\d(?=\(\))/g) ?? [];
      return numbered + tests.map((name) => `relation ${name}()\n`).join('');
    },
  );
}
