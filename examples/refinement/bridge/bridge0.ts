/** Level 0: the island and its bridge are one place, which holds at most `d` cars. */
export default class Bridge0 {
  n = 0;

  constructor(readonly d: number) {}

  mlOut(): boolean {
    if (this.n >= this.d) return false;
    this.n += 1;
    return true;
  }

  mlIn(): boolean {
    if (this.n <= 0) return false;
    this.n -= 1;
    return true;
  }
}
