type Stage = 'returned' | 'scanned' | 'inspected' | 'ready';

/** Tracks each book at the returns desk, and refuses a step that is out of turn. */
export default class Desk {
  private readonly stages = new Map<string, Stage>();

  return(book: string): boolean {
    return this.move(book, undefined, 'returned');
  }

  scan(book: string): boolean {
    return this.move(book, 'returned', 'scanned');
  }

  inspect(book: string): boolean {
    return this.move(book, 'scanned', 'inspected');
  }

  repair(book: string): boolean {
    return this.move(book, 'inspected', 'ready');
  }

  stamp(book: string): boolean {
    return this.move(book, 'inspected', 'ready');
  }

  shelve(book: string): boolean {
    return this.stages.get(book) === 'ready' && this.stages.delete(book);
  }

  private move(book: string, from: Stage | undefined, to: Stage): boolean {
    if (this.stages.get(book) !== from) return false;
    this.stages.set(book, to);
    return true;
  }
}
