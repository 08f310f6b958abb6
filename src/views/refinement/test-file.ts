// A refinement check as a test file. It derives its cases anew on each run, so it follows the specification.

export interface Check {
  /** The path of plainspec's entry. */
  readonly command: string;
  /** The two sides, then each flag with its value. */
  readonly args: readonly (readonly string[])[];
  /** The verdicts that there must be. */
  readonly names: readonly string[];
}

const HEADING = '// Written by `plainspec refine --emit-test`. Run it with `node --test`.';

export const isTestFile = (text: string): boolean => text.startsWith(HEADING);

const quoted = (words: readonly string[]): string => words.map((word) => JSON.stringify(word)).join(', ');

export const testFile = ({ command, args, names }: Check): string => `${HEADING}
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";

// Paths start from this file's folder.
const plainspec = ${quoted([command])};
const args = [
${args.map((line) => `  ${quoted(line)},`).join('\n')}
];
// An action that is taken out of the code fails here. One that is added is tested too.
const expected = [${quoted(names)}];

const run = spawnSync(process.execPath, [plainspec, "refine", ...args, "--format", "json"], {
  cwd: new URL(".", import.meta.url),
  encoding: "utf8",
  maxBuffer: Infinity,
});
assert.ok(run.stdout, run.stderr);
const { verdicts } = JSON.parse(run.stdout);

describe(\`\${args[1]} refines \${args[0]}\`, () => {
  for (const name of new Set([...expected, ...verdicts.map((one) => one.name)])) {
    test(name, () => {
      const found = verdicts.find((one) => one.name === name);
      assert.ok(found, \`there is no longer an action \${name}\`);
      const { verdict, basis, reasons = [], trace = [] } = found;
      const story = [
        \`\${verdict} (\${basis})\`,
        ...reasons.map((reason) => [reason.name, reason.message].filter(Boolean).join(": ")),
        ...trace.map((step) => \`  \${step.action} -> \${JSON.stringify(step.state)}\`),
      ];
      assert.ok(verdict === "holds", story.join("\\n"));
    });
  }
});
`;
