// What the animation page is given.
import type { Box } from '../../blackbox/box.js';
import type { BoxVerdict } from '../../blackbox/verdicts.js';

export interface AnimationData {
  readonly title: string;
  readonly box: Box;
  readonly verdicts: readonly Pick<BoxVerdict, 'name' | 'verdict' | 'basis' | 'cases'>[];
}
