import { useMemo } from 'preact/hooks';
import { type Move, play, stateAfter } from '../../../blackbox/animation.js';
import { Interpreter } from '../../../blackbox/interpreter.js';
import type { AnimationData } from '../data.js';
import { Console } from './console.js';
import { Faults, VerdictChips } from './faults.js';
import { History } from './history.js';
import { Macros, Rows } from './table.js';
import { Controls, useTimeline } from './timeline.js';

export function Animation({ title, box, verdicts }: AnimationData) {
  const interpreter = useMemo(() => new Interpreter(box), [box]);
  const timeline = useTimeline();
  const done = timeline.steps.slice(0, timeline.at);
  const state = stateAfter(interpreter, done);
  const replay = (moves: readonly Move[]): void => timeline.replace(play(interpreter, moves));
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
          <Controls {...timeline} />
          <Console
            box={box}
            last={done.at(-1)}
            press={(stimulus) => timeline.extend(play(interpreter, [{ stimulus }], done))}
            revise={(move) => timeline.extend(play(interpreter, [move], done.slice(0, -1)))}
          />
          <History {...timeline} />
        </div>
        <div class="column">
          <div class="column scrolls notes">
            <Macros box={box} holding={interpreter.holding(state)} />
            <Faults cases={cases} replay={replay} />
          </div>
          <Rows box={box} last={done.at(-1)} ready={interpreter.matching(state)} cases={cases} replay={replay} />
        </div>
      </main>
    </>
  );
}
