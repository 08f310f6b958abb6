// Numbers with units. All those of one dimension are put into the smallest unit in which the program writes any.
import type { Quantity } from '../../language/tree.js';
import { measure } from '../../language/units.js';
import type { Operand } from './operand.js';

const zeroOf = (unit: string): number => measure({ value: 0, unit }).value;
const sizeOf = (unit: string): number => measure({ value: 1, unit }).value - zeroOf(unit);

export class Quantities {
  /** The units that are written for each dimension, the smallest first. */
  private readonly written = new Map<string, string[]>();

  constructor(units: readonly string[]) {
    for (const unit of [...new Set(units)].sort((a, b) => sizeOf(a) - sizeOf(b)))
      this.written.set(measure({ value: 1, unit }).dimension, [...this.unitsLike(unit), unit]);
  }

  get isEmpty(): boolean {
    return this.written.size === 0;
  }

  operandOf(quantity: Quantity): Operand {
    const [unit = quantity.unit] = this.unitsLike(quantity.unit);
    const converted = Number(((measure(quantity).value - zeroOf(unit)) / sizeOf(unit)).toPrecision(12));
    const value = sizeOf(unit) === sizeOf(quantity.unit) ? quantity.value : converted;
    const sort = Number.isInteger(value) ? 'Int' : 'Decimal';
    return { term: { kind: 'literal', value, sort, unit }, sort };
  }

  /** Whether a bare number among quantities in this unit could be meant in another. */
  isAmbiguous(unit: string): boolean {
    return new Set(this.unitsLike(unit).map(sizeOf)).size > 1;
  }

  private unitsLike(unit: string): string[] {
    return this.written.get(measure({ value: 1, unit }).dimension) ?? [];
  }
}
