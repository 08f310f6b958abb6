import { compiled } from '../compiler/compiled.js';

const VOCABULARY = /^(?:object|type|(?:input )?relation) .*\n(?: {4}.*\n)*|^routine .*\n(?: {2}.*\n)*/gm;
const RULE_NAME = /^(rule|constraint|property) \w+:/gm;

/** What a text compiles to, on one line, without its comments, its vocabulary, its rules' names and a lone procedure's frame. */
export async function planned(text) {
  const { specification } = await compiled(text);
  const lines = specification.replace(VOCABULARY, '').replace(RULE_NAME, '$1:').split('\n');
  const code = lines.map((line) => line.trim()).filter((line) => line !== '' && !line.startsWith('#'));
  const joined = code.join('; ');
  return /^procedure main; (?!.*; (procedure|whenever|on|rule|constraint|property)\b)/.test(joined)
    ? code.slice(1, -1).join('; ')
    : joined;
}

/** One test a row: what it shows, a text, and what that must compile to. */
export function table(t, rows) {
  for (const [name, text, expected] of rows) t.test(name, async (t) => t.equal(await planned(text), expected));
}
