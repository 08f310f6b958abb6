// The commands on saved states, flags and the specification itself.

import type { Line, Snapshot } from '../../analyses/symbolic/workbench.js';
import { InputError } from '../../source/finding.js';
import { inert } from '../../source/inert.js';
import { type Command, choice, fileIn, refuse } from './command.js';
import type { Session } from './session.js';
import { openSubject } from './subject.js';

const savedNames = ({ saved }: Session): string[] => [...saved.keys()];
const FLAGS = ['simplify', 'verbose', 'autosave'] as const;

async function load(session: Session, path: string, start?: Line): Promise<void> {
  const subject = await openSubject(path, session.options, `${start?.words} ${session.result?.words}`);
  const dropped = session.saved.size > 0 ? ' The saved states are gone.' : '';
  session.load(subject);
  session.say([`Loaded ${inert(subject.telling.file)}.${dropped}`]);
  try {
    if (start) session.begin(start);
  } catch (error) {
    if (!(error instanceof InputError) || !session.isForgiving) throw error;
    session.say([`The start no longer fits (${inert(error.message)}), so the run begins at the initial states.`]);
  }
}

export const MANAGING: readonly Command[] = [
  {
    names: ['save'],
    usage: '[NAME]',
    about: 'keep the present state',
    run: ({ session, rest }) =>
      /\s/.test(rest.words)
        ? refuse(rest, "a state's name is one word")
        : session.save(rest.words || session.unusedName('')),
  },
  {
    names: ['restore'],
    usage: 'NAME',
    about: 'go back to a saved state, which stays saved',
    words: savedNames,
    run({ session, rest }) {
      const [name] = choice(rest, savedNames(session), 'saved state');
      session.moveTo(session.saved.get(name) as Snapshot);
      session.say([`Restored ${inert(name)}.`]);
    },
  },
  {
    names: ['remove'],
    usage: 'NAME',
    about: 'forget a saved state',
    words: savedNames,
    run({ session, rest }) {
      const [name] = choice(rest, savedNames(session), 'saved state');
      session.saved.delete(name);
      session.say([`Removed ${inert(name)}.`]);
    },
  },
  {
    names: ['undo'],
    usage: '',
    about: 'take back the last change of state',
    run({ session }) {
      session.undo();
      session.say(['Undone.']);
    },
  },
  {
    names: ['set'],
    usage: 'simplify|verbose|autosave on|off',
    about: 'shorten terms; show values after each transition; save after each',
    words: () => FLAGS,
    run({ session, rest }) {
      const [flag, more] = choice(rest, FLAGS, 'flag');
      const [value] = more.words ? choice(more, ['on', 'off', 'true', 'false'], 'setting') : ['on'];
      session.flags[flag] = value === 'on' || value === 'true';
      session.subject.executor.simplifies = session.flags.simplify;
      session.say([`${flag} is ${session.flags[flag] ? 'on' : 'off'}.`]);
    },
  },
  {
    names: ['reinit', 'reset'],
    usage: '',
    about: 'begin again from the initial states, with no result',
    run({ session }) {
      session.begin();
      session.result = undefined;
    },
  },
  {
    names: ['reload'],
    usage: '',
    about: 'read the specification again, keeping the start and the result',
    run: ({ session }) => load(session, session.subject.path, session.now.start),
  },
  {
    names: ['load'],
    usage: 'FILE',
    about: 'open another specification',
    async run({ session, rest }) {
      await load(session, fileIn(rest));
      session.result = undefined;
    },
  },
];
