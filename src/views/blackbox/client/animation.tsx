import { useMemo, useState } from 'preact/hooks';
import { type Move, play, type Step, stateAfter } from '../../../blackbox/animation.js';
import { Interpreter } from '../../../blackbox/interpreter.js';
import type { AnimationData } from '../data.js';
import { Console } from './console.js';
import { Faults, VerdictChips } from './faults.js';
import { History } from './history.js';
import { Macros, Rows } from './table.js';

export function Animation({ title, box, verdicts }: AnimationData) {
  const interpreter = useMemo(() => new Interpreter(box), [box]);
  // The steps from `at` on have been undone, and are kept for redo.
  const [{ steps, at }, setTimeline] = useState<{ steps: readonly Step[]; at: number }>({ steps: [], at: 0 });
  const done = steps.slice(0, at);
  const state = stateAfter(interpreter, done);
  const replay = (moves: readonly Move[], before?: readonly Step[]): void => {
    const played = play(interpreter, moves, before);
    setTimeline({ steps: played, at: played.length });
  };
  const cases = verdicts.flatMap((verdict) => verdict.cases);
  return (
    <>
      <header class="masthead">
        <span class="brand">plainspec</span>
        <h1>{title}</h1>
        <VerdictChips verdicts={verdicts} />
      </header>
      <main class="bench">
        <div class="column controls">
          <Console
            box={box}
            last={done.at(-1)}
            press={(stimulus) => replay([{ stimulus }], done)}
            revise={(move) => replay([move], done.slice(0, -1))}
          />
          <History steps={steps} at={at} goTo={(to) => setTimeline({ steps, at: to })} restart={() => replay([])} />
        </div>
        <div class="column">
          <Faults cases={cases} replay={replay} />
          <Macros box={box} holding={interpreter.holding(state)} />
          <Rows box={box} last={done.at(-1)} ready={interpreter.matching(state)} cases={cases} replay={replay} />
        </div>
      </main>
    </>
  );
}
