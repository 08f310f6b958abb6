/** The colour of each verdict, alike in the terminal and on the pages. */
export const VERDICT_TONES = { holds: 'good', fails: 'error', vacuous: 'warning', unknown: 'warning' } as const;
