/** Level 1: a one-way bridge. There are `a` cars on their way to the island, `b` on it, and `c` on their way back. */
export default class Bridge1 {
  a = 0;
  b = 0;
  c = 0;

  constructor(readonly d: number) {}

  mlOut(): boolean {
    if (this.a + this.b >= this.d || this.c > 0) return false;
    this.a += 1;
    return true;
  }

  ilIn(): boolean {
    if (this.a <= 0) return false;
    this.a -= 1;
    this.b += 1;
    return true;
  }

  ilOut(): boolean {
    if (this.b <= 0 || this.a > 0) return false;
    this.b -= 1;
    this.c += 1;
    return true;
  }

  mlIn(): boolean {
    if (this.c <= 0) return false;
    this.c -= 1;
    return true;
  }
}

export const invariants = {
  counts: ({ a, b, c }: Bridge1): boolean => a >= 0 && b >= 0 && c >= 0,
  one_way: ({ a, c }: Bridge1): boolean => a === 0 || c === 0,
};
