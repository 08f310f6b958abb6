// The loop that Aichernig and Havelund imagine: a program of the user's mends the code, and the check judges each attempt.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { cheatingIn, codeIn } from '../../refinement/repair.js';
import { counted } from '../../source/counted.js';
import { FileError, InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { promptOf } from '../../views/refinement/prompt.js';
import { showRefinement, type Text } from '../../views/refinement/report.js';
import { showInputError } from '../../views/terminal/findings.js';
import { painter } from '../../views/terminal/style.js';
import { writeWhole } from '../files.js';
import { type Checked, check } from './check.js';
import type { RefineOptions } from './options.js';

export interface RepairOutcome {
  readonly repaired: boolean;
  readonly rounds: number;
  /** Where the rounds are kept. */
  readonly folder: string;
  /** The file that the verdicts are about. */
  readonly file: string;
}

/** A version of the code, and what is to be said of it. */
interface Attempt {
  readonly concrete: Text;
  readonly report: string;
  readonly summary: string;
  /** There is none if it cannot be loaded, or evades the check. */
  readonly checked?: Checked;
}

const PLAIN = painter(false);
const REPLY_BYTES = 64 * 1024 * 1024;

const failuresIn = (checked?: Checked) =>
  checked?.refinement.verdicts.filter(({ verdict }) => verdict === 'fails') ?? [];
const isRepaired = ({ checked }: Attempt): boolean => checked !== undefined && failuresIn(checked).length === 0;

function attemptOf(checked: Checked): Attempt {
  const failing = failuresIn(checked).map(({ name }) => name);
  return {
    concrete: { file: checked.concrete.file, text: checked.concrete.text },
    report: showRefinement(checked.refinement, checked, PLAIN),
    summary: failing.length > 0 ? `still fails: ${failing.join(', ')}` : 'nothing fails',
    checked,
  };
}

function freshFolder(out: string, concrete: string): string {
  for (let n = 1; ; n++) {
    const folder = join(out, `${parse(concrete).name}-repair-${n}`);
    if (!existsSync(folder)) return folder;
  }
}

function requestOf(
  { abstract }: Checked,
  { concrete, report, checked }: Attempt,
  round: number,
  map: readonly string[],
) {
  const model = { file: abstract.file, text: abstract.text, specification: abstract.compilation?.specification };
  const trouble = { abstract: model, concrete, mapping: map, report };
  return { format: 1, round, ...trouble, failures: failuresIn(checked), prompt: promptOf(trouble) };
}

/** The shell gets the user's command and nothing else. The code goes to standard input alone. */
function reply(command: string, input: string, folder: string): string {
  const { status, signal, stdout } = spawnSync(command, {
    shell: true,
    input,
    encoding: 'utf8',
    stdio: ['pipe', 'pipe', 'inherit'],
    maxBuffer: REPLY_BYTES,
  });
  if (status === 0 && stdout.trim()) return stdout;
  const message =
    status === 0 ? 'the command printed nothing' : `the command ended with ${signal ?? `exit code ${status}`}`;
  throw new FileError('--repair-with', { message, hint: `the rounds so far are kept in ${folder}.` });
}

export async function repair(
  [abstract, original]: readonly [string, string],
  first: Checked,
  command: string,
  options: RefineOptions,
): Promise<{ last: Checked; outcome: RepairOutcome }> {
  if (/\.(pdf|docx)$/i.test(original))
    throw new FileError(original, new InputError('only a text file can be repaired'));

  async function judged(concrete: Text): Promise<Attempt> {
    try {
      const checked = await check(abstract, concrete.file, options, original);
      const complaint = cheatingIn(first.refinement, checked.refinement);
      if (!complaint) return attemptOf(checked);
      return { concrete, report: `This is no repair: ${complaint}.\n`, summary: `no repair: ${complaint}` };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return { concrete, report: showInputError(error.file, error, PLAIN), summary: `unusable: ${error.message}` };
    }
  }

  const folder = freshFolder(options.out, original);
  let [attempt, last, rounds] = [attemptOf(first), first, 0];
  while (rounds < options.rounds && !isRepaired(attempt)) {
    const place = join(folder, `round-${++rounds}`);
    const request = `${JSON.stringify(requestOf(first, attempt, rounds, options.map ?? []))}\n`;
    writeWhole([[join(place, 'request.json'), request]]);
    const answer = reply(command, request, folder);
    const concrete = { file: join(place, basename(original)), text: codeIn(answer) };
    writeWhole([
      [join(place, 'reply.log'), answer],
      [concrete.file, concrete.text],
    ]);
    attempt = await judged(concrete);
    last = attempt.checked ?? last;
    writeWhole([[join(place, 'report.log'), attempt.report]]);
    process.stderr.write(`Round ${rounds}: ${inert(attempt.summary)}\n`);
  }
  return { last, outcome: { repaired: isRepaired(attempt), rounds, folder, file: last.concrete.file } };
}

export function showRepair({ repaired, rounds, folder, file }: RepairOutcome, original: string): string {
  const words = repaired
    ? `Repaired in round ${rounds}. The verdicts are about ${file}; ${original} is unchanged.`
    : `Not repaired in ${counted(rounds, 'round')}, which ${folder} keeps. The verdicts are about ${file}.`;
  return `\n${inert(words)}\n`;
}
