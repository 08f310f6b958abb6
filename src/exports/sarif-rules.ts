// What a code host shows about each kind of finding. GitHub asks for a short and a full description, and for help.

/** By code: a title, what it means, and what to do. */
const RULES: Readonly<Record<string, readonly [string, string, string]>> = {
  'constraint-violated': [
    'A step cannot be done',
    'A step uses what was destroyed, lacks what it needs, or breaks a stated rule.',
    'Reorder the steps, add the one that is missing, or change the rule.',
  ],
  'condition-determined': [
    'A condition is already settled',
    'An earlier step has settled the condition, so one branch is never taken.',
    'Test the condition earlier, or take it out.',
  ],
  'never-invoked': [
    'A procedure is never used',
    'No step calls for the procedure.',
    'Say when it is done, or take it out.',
  ],
  'loop-ignores-item': [
    'A loop ignores its item',
    'The steps of a loop do not involve its item, so every pass is the same.',
    'Name the item in a step, or move the steps out of the loop.',
  ],
  'redundant-action': [
    'A step changes nothing',
    'What the step brings about is already so.',
    'Take it out, or add the step that undoes the earlier one.',
  ],
  'result-unused': [
    'A result is never used',
    'A step makes something that nothing uses.',
    'Say what is done with it, or take the step out.',
  ],
  'expectation-unmet': [
    'An aim is not achieved',
    'The steps do not achieve a stated aim.',
    'Add the step that achieves it, or change the aim.',
  ],
  'missing-case': [
    'A case is missing',
    'A listed outcome or a range of numbers has no case.',
    'Say what is done in that case, or add an "otherwise".',
  ],
  'overlapping-cases': [
    'Two cases overlap',
    'Two cases claim one value, or two changes from one state can fire together.',
    'Narrow one of them, or say which comes first.',
  ],
  'ambiguous-reference': [
    'A reference is ambiguous',
    'Two candidates fit the steps and are about as prominent.',
    'Name the thing, or settle it in the answers file.',
  ],
  'dangling-reference': [
    'A reference has no source',
    'A pronoun, a step number or a state refers to nothing in the text.',
    'Name the thing, or correct the number.',
  ],
  'actor-unstated': [
    'Nobody is said to do a step',
    'A step has no actor, so each reader may leave it to another.',
    'Say who does it.',
  ],
  'parameter-added': [
    'A parameter was added',
    'A procedure speaks of a thing that only its callers have, so it takes that as a parameter.',
    'Check that the callers give what was meant.',
  ],
  'parameter-narrowed': [
    'A parameter was narrowed',
    'A procedure uses only a component of its parameter, so it takes that instead.',
    'Check that the component is what was meant.',
  ],
  'branch-extended': [
    'A step was moved into a branch',
    'A step uses what only one branch makes, so it joins that branch.',
    'Put the step under its condition in the text.',
  ],
  'goal-asserted': [
    'Part of an aim became a step',
    'The steps achieve part of an aim, so the rest is taken as something to do.',
    'Write the missing step.',
  ],
  'not-understood': [
    'A sentence was not understood',
    'A sentence could not be read, so nothing that it says is checked.',
    'Reword it, or say what it means in the answers file.',
  ],
  'partly-understood': [
    'Part of a sentence was not understood',
    'Words that bear on a step or a rule could not be read, so nothing that rests on them gets a verdict.',
    'Give the condition a clause of its own, in the words of the steps.',
  ],
  'no-steps': [
    'The text has no steps',
    'Nothing in the text was read as a step or a rule, so there is nothing to check.',
    'Say who does what, or give orders.',
  ],
  'search-limit': [
    'The search for a reading was cut short',
    'The budget ran out, and the reading is the best that was found.',
    'Name more of the things that pronouns stand for, or split the document.',
  ],
  unintelligible: [
    'No reading is free of defects',
    'Every way to read the references leaves a defect.',
    'Mend the other findings.',
  ],
  'answer-stale': [
    'An answer no longer applies',
    'The sentence of an entry in the answers file is gone.',
    'Update the entry, or delete it.',
  ],
  'answer-unknown': [
    'An answer names nothing',
    'An entry in the answers file names a phrase or a thing that the text lacks.',
    'Correct the entry.',
  ],
  'text-not-read': [
    'Some text was not read',
    'The file has text that is hidden, struck, in a footnote or otherwise outside the procedure.',
    'If it is part of the procedure, move it into the text.',
  ],
  'page-not-read': [
    'A page has no text',
    'A page of a PDF has no text layer, so any step on it is missing.',
    'Run the file through OCR, or use the file that it was made from.',
  ],
};

export function ruleFor(id: string): object {
  const name = id.replaceAll('-', ' ');
  const [title, meaning, remedy] = RULES[id] ?? [
    name,
    `A finding of the kind "${name}".`,
    'Follow the hint in its message.',
  ];
  const help = `${meaning} ${remedy} To let a finding stand, add \`accept: ${id}\` with its sentence to the document's answers file.`;
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: meaning },
    help: { text: help, markdown: help },
  };
}
