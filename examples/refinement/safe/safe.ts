type Mode = 'shut' | 'warned' | 'blocked' | 'open';

/** Implements examples/boxes/safe.box. A stimulus is a method, and its response is what the method returns. */
export default class Safe {
  #mode: Mode = 'shut';

  right(): string {
    if (this.#mode === 'open' || this.#mode === 'blocked') return 'Ignore';
    this.#mode = 'open';
    return 'Unlock';
  }

  wrong(): string {
    if (this.#mode === 'open' || this.#mode === 'blocked') return 'Ignore';
    this.#mode = this.#mode === 'shut' ? 'warned' : 'blocked';
    return this.#mode === 'warned' ? 'Warn' : 'Block';
  }

  shut(): string | false {
    if (this.#mode !== 'open') return false;
    this.#mode = 'shut';
    return 'Lock';
  }

  key(): string {
    if (this.#mode !== 'blocked') return 'Ignore';
    this.#mode = 'shut';
    return 'Clear';
  }
}
