// The author answers at a terminal.
import type { Reading } from '../../compiler/answers/answer.js';
import { inert } from '../../source/inert.js';
import type { Reply, Respondent } from './respondent.js';

type Prompts = typeof import('@inquirer/prompts');

const WAYS_OUT = [
  { name: '(skip this one)', value: 'skip' },
  { name: '(stop asking)', value: 'stop' },
] as const;

const WAYS_TO_CORRECT = [
  { name: 'Yes', value: 'right' },
  { name: 'No, let me reword it', value: 'reads' },
  { name: 'No, let me write its statements', value: 'spec' },
  { name: 'No, it asks for nothing', value: 'use' },
] as const;

/** Ctrl-C stops the questions, and keeps the answers so far. */
async function prompted<Given>(ask: (prompts: Prompts) => Promise<Reply<Given>>): Promise<Reply<Given>> {
  try {
    return await ask(await import('@inquirer/prompts'));
  } catch (error) {
    if (error instanceof Error && error.name === 'ExitPromptError') return 'stop';
    throw error;
  }
}

export const author = (terminal: { input: NodeJS.ReadableStream; output: NodeJS.WritableStream }): Respondent => ({
  choose: ({ reference, options }) =>
    prompted(({ select }) => {
      const things = options.map(({ means }) => ({ name: inert(means), value: { means } }));
      const message = `What does "${inert(reference.phrase)}" mean?`;
      return select<Reply<{ means: string }>>({ message, choices: [...things, ...WAYS_OUT], pageSize: 12 }, terminal);
    }),

  correct: ({ reference: { sentence }, use }, _, draft) =>
    prompted<Reading>(async ({ select, input }) => {
      const idle = use === 'not-understood' ? 'right' : use === 'commentary' && 'use';
      const ways = WAYS_TO_CORRECT.filter(({ value }) => value !== idle);
      const way = await select({ message: 'Is that what it means?', choices: [...ways, ...WAYS_OUT] }, terminal);
      if (way === 'skip' || way === 'stop') return way;
      if (way === 'right') return use === 'commentary' ? { use } : { reads: sentence };
      if (way === 'use') return { use: 'commentary' };
      const drafted = { reads: sentence, spec: '', ...draft }[way];
      const message = way === 'reads' ? 'Read it as:' : 'Its statements, with ; between them:';
      const words = (await input({ message, default: inert(drafted), prefill: 'editable' }, terminal)).trim();
      if (!words) return 'skip';
      return way === 'reads' ? { reads: words } : { spec: words };
    }),

  approve: () =>
    prompted(({ select }) => {
      const choices = [{ name: 'Yes', value: 'keep' }, { name: 'No, try again', value: 'again' }, ...WAYS_OUT] as const;
      return select({ message: 'Keep it?', choices }, terminal);
    }),
});
