// Time as a trace tells it.
import { counted } from '../source/counted.js';

/** The steps by which the clock goes on. The one argument of each is how many of these pass. */
export const TIME_PASSES: readonly [string, string] = ['seconds pass', 'business days pass'];

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/** `1 hour 20 minutes`, for an amount of what one of those steps counts. */
export function timeInWords(step: string, amount: number): string {
  if (step !== TIME_PASSES[0]) return counted(amount, 'business day');
  const parts: string[] = [];
  let left = amount;
  for (const [unit, size] of Object.entries(SECONDS_IN)) {
    if (left >= size) parts.push(counted(Math.floor(left / size), unit));
    left %= size;
  }
  if (left > 0 || parts.length === 0) parts.push(counted(Number(left.toFixed(4)), 'second'));
  return parts.join(' ');
}
