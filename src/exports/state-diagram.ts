// A box's smallest state machine as a Mermaid state diagram. A state is named by the shortest history that reaches it.
import type { Box } from '../blackbox/box.js';
import { type MachineState, stateBoxOf } from '../blackbox/state-box.js';
import { mermaidText } from './mermaid.js';

const LONGEST_NAME = 6;

function nameOf({ history }: MachineState): string {
  const stimuli = history.map(({ stimulus }) => stimulus);
  if (stimuli.length <= LONGEST_NAME) return stimuli.join(', ') || '(start)';
  return `${stimuli.slice(0, 2).join(', ')}, … ${stimuli.slice(-2).join(', ')} (${stimuli.length} stimuli)`;
}

/** One arrow for each state that it leads to, since Mermaid draws only one of a state's loops. */
function arrowsOf({ transitions }: MachineState, from: number): string[] {
  return [...new Set(transitions.map(({ to }) => to))].map((target) => {
    const labels = transitions.filter(({ to }) => to === target).map(({ by }) => `${by.stimulus} / ${by.response}`);
    return `s${from} --> s${target}: ${labels.map(mermaidText).join('<br>')}`;
  });
}

export function mermaidOfBox(box: Box): string {
  const states = stateBoxOf(box);
  const names = states.map((state, i) => `state "${mermaidText(nameOf(state))}" as s${i}`);
  return `stateDiagram-v2\n${[...names, '[*] --> s0', ...states.flatMap(arrowsOf)].map((line) => `  ${line}\n`).join('')}`;
}
