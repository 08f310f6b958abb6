// Pairs of texts that differ in a few words. `[phrase]{#id}` names a thing, `[phrase]{=id}` must mean it, and
// `[phrase]{!code}` must get that finding. A text with no such mark must get no warning of a defect.
import { readFileSync } from 'node:fs';
import t from 'tap';
import { compiled } from '../compiler/compiled.js';

function casesIn(file) {
  const source = readFileSync(new URL(`../cases/${file}`, import.meta.url), 'utf8');
  return [...source.matchAll(/^=== (\S+).*\nwhy: .*\n((?:(?!=== ).*\n)+)/gm)].map(([, name, marked]) => {
    const marks = [];
    let removed = 0;
    const text = marked.replace(/\[([^\]]*)\]\{([#=!])([^}]*)\}/g, (whole, phrase, sign, id, at) => {
      marks.push({ sign, id, start: at - removed, end: at - removed + phrase.length });
      removed += whole.length - phrase.length;
      return phrase;
    });
    return { name, text, marks };
  });
}

const overlap = (a, b) => a.start < b.end && b.start < a.end;

t.test('each twin means what the steps around it allow', async (t) => {
  for (const { name, text, marks } of casesIn('twins.cases')) {
    const { things } = (await compiled(text)).result;
    const meant = (mark) => things.find(({ mentions }) => mentions.some((span) => overlap(span, mark)))?.id;
    const reference = marks.find(({ sign }) => sign === '=');
    const source = marks.find(({ sign, id }) => sign === '#' && id === reference.id);
    t.equal(meant(reference) ?? 'nothing', meant(source), name);
  }
});

t.test('a defect is found, and its mended twin is quiet', async (t) => {
  for (const { name, text, marks } of casesIn('defects.cases')) {
    const { findings } = (await compiled(text)).result;
    const defects = findings.filter(({ severity, code }) => severity !== 'note' && code !== 'ambiguous-reference');
    const [mark] = marks;
    if (!mark) t.same(defects, [], name);
    else {
      const here = defects.filter(({ span, related = [] }) =>
        [span, ...related.map((one) => one.span)].some((one) => overlap(one, mark)),
      );
      t.same(
        here.map(({ code }) => code),
        [mark.id],
        name,
      );
    }
  }
});
