// How well the teacher's trees, once converted, agree with those that people gave the same sentences.
import { toUniversal } from '../models/teacher/convert.js';
import { parseWithTeacher } from '../models/teacher/spacy.js';
import { readConllu, readTreebank } from '../models/treebank.js';

function measure(folder: string): Record<string, number> {
  const sentences = readTreebank(folder, 'ewt-dev').filter((_, at) => at % 2 === 0);
  const spaced = sentences.map((words) => words.map(({ text, glued }) => (glued ? text : `${text} `)));
  const taught = readConllu(parseWithTeacher(spaced)).flatMap(toUniversal);
  const gold = sentences.flat();
  const attached = gold.filter(({ head }, at) => taught[at]?.head === head);
  const labelled = gold.filter(({ head, label }, at) => taught[at]?.head === head && taught[at].label === label);
  const percent = ({ length }: typeof gold): number => Math.round((1000 * length) / gold.length) / 10;
  return { tokens: gold.length, UAS: percent(attached), LAS: percent(labelled) };
}

const [folder] = process.argv.slice(2);
if (folder) console.table({ 'ewt-dev': measure(folder) });
else {
  console.error('usage: npx tsx bench/teacher.ts FOLDER, where FOLDER holds ewt-dev.conllu.gz');
  process.exitCode = 2;
}
