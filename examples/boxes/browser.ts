// An implementation of browser.box. Each stimulus is a method, which returns the response.
export default class Browser {
  private pages = 0;
  private current = 0;
  private busy = false;

  address(): string {
    this.pages = ++this.current;
    return this.fetch('Load');
  }

  link(): string | false {
    return this.pages > 0 && !this.busy && this.address();
  }

  back(): string {
    if (this.current <= 1) return 'Beep';
    this.current--;
    return this.fetch('Previous');
  }

  forward(): string {
    if (this.current === this.pages) return 'Beep';
    this.current++;
    return this.fetch('Next');
  }

  reload(): string {
    return this.pages > 0 ? this.fetch('Refetch') : 'Beep';
  }

  stop(): string {
    return this.settle() ? 'Halt' : 'Beep';
  }

  arrive(): string {
    return this.settle() ? 'Show' : 'Discard';
  }

  private fetch(response: string): string {
    this.busy = true;
    return response;
  }

  private settle(): boolean {
    const { busy } = this;
    this.busy = false;
    return busy;
  }
}
