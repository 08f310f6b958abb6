export interface Progress {
  /** Counts one more document, and prints above the bar whatever `print` writes. */
  advance(print: () => void): void;
  stop(): void;
}

/** A bar on standard error, if that is a terminal and there is more than one document. */
export async function startProgress(total: number): Promise<Progress> {
  if (total < 2 || !process.stderr.isTTY) return { advance: (print) => print(), stop: () => {} };
  const { SingleBar, Presets } = (await import('cli-progress')).default;
  const format = '{bar} {value}/{total} documents, {duration_formatted}';
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return {
    advance(print) {
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
      print();
      bar.increment();
      bar.render();
    },
    stop: () => bar.stop(),
  };
}
