type Colour = 'red' | 'green';

/** Level 2: a traffic light at each end. A driver sees only the light, and no longer counts the cars. */
export default class Bridge2 {
  a = 0;
  b = 0;
  c = 0;
  mlTl: Colour = 'red';
  ilTl: Colour = 'red';

  constructor(readonly d: number) {}

  mlOut(): boolean {
    if (this.mlTl === 'red') return false;
    this.a += 1;
    if (this.isFull()) this.mlTl = 'red';
    return true;
  }

  ilIn(): boolean {
    if (this.a === 0) return false;
    this.a -= 1;
    this.b += 1;
    return true;
  }

  ilOut(): boolean {
    if (this.ilTl === 'red') return false;
    this.b -= 1;
    this.c += 1;
    if (this.b === 0) this.ilTl = 'red';
    return true;
  }

  mlIn(): boolean {
    if (this.c === 0) return false;
    this.c -= 1;
    return true;
  }

  mlTlGreen(): boolean {
    if (this.mlTl === 'green' || this.isFull() || this.c > 0) return false;
    [this.mlTl, this.ilTl] = ['green', 'red'];
    return true;
  }

  ilTlGreen(): boolean {
    if (this.ilTl === 'green' || this.b === 0 || this.a > 0) return false;
    [this.mlTl, this.ilTl] = ['red', 'green'];
    return true;
  }

  private isFull(): boolean {
    return this.a + this.b === this.d;
  }
}
