// The tree of paths, with a button for each step.
import { Prose } from '../../page/client/prose.js';
import { VERDICT_TONES } from '../../tones.js';
import type { TreeNode } from '../data.js';

/** Some values break a precondition or a prohibition there. The result may hold all the same. */
export const isBroken = ({ warnings, stop }: TreeNode): boolean => warnings.length > 0 && stop !== 'left out';

interface TreeProps {
  readonly nodes: readonly TreeNode[];
  readonly selected?: TreeNode;
  readonly select: (node: TreeNode) => void;
}

/** Steps with no choice between them stand in one column, so that only a fork indents. */
function Column({ first, ...props }: { first: TreeNode } & Omit<TreeProps, 'nodes'>) {
  const stretch = [first];
  for (let last = first; last.children.length === 1; stretch.push(last)) last = last.children[0] as TreeNode;
  return (
    <li>
      {stretch.map((node) => (
        <button
          key={node.id}
          type="button"
          class={`node ${node.stop ? 'stopped' : ''} ${isBroken(node) ? 'broken' : ''}`}
          aria-current={node === props.selected}
          onClick={() => props.select(node)}
        >
          <code>{node.title}</code>
          {node.part && <span class="faint">{node.part}</span>}
          {node.stop && <span class="chip warning">{node.stop}</span>}
          {node.outcome && <span class={`chip ${VERDICT_TONES[node.outcome.verdict]}`}>{node.outcome.verdict}</span>}
          {node.warnings.map((warning) => (
            <span key={warning} class="warning">
              ⚠ <Prose>{warning}</Prose>
            </span>
          ))}
          {node.conditions.map((condition) => (
            <code key={condition} class="condition">
              {condition}
            </code>
          ))}
        </button>
      ))}
      <Tree nodes={stretch.at(-1)?.children ?? []} {...props} />
    </li>
  );
}

export const Tree = ({ nodes, ...props }: TreeProps) =>
  nodes.length > 0 ? (
    <ul>
      {nodes.map((node) => (
        <Column key={node.id} first={node} {...props} />
      ))}
    </ul>
  ) : null;
