import { countText } from '../core/message/phrase.js';

/** A job that ends sooner than this shows no bar. */
const PATIENCE_MS = 500;
const REDRAW_MS = 100;
const WIDTH = 24;
const ERASE_LINE = '\r\u001B[2K';

type Screen = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

/** Runs a long job. It shows a bar meanwhile, in a terminal only, and takes it away afterwards. */
export async function withProgress<T>(
  label: string,
  work: (progress: (done: number, total: number, stage?: string) => void) => Promise<T> | T,
  screen: Screen = process.stderr,
): Promise<T> {
  let due = screen.isTTY && process.env['TERM'] !== 'dumb' ? Date.now() + PATIENCE_MS : Infinity;
  let isShown = false;
  try {
    return await work((done, total, stage = label) => {
      if (Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      isShown = true;
      const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
      const line = `${stage} ${bar} ${countText(done)} of ${countText(total)}`;
      // A line that wrapped could not be erased.
      screen.write(ERASE_LINE + line.slice(0, (screen.columns || Infinity) - 1));
    });
  } finally {
    if (isShown) screen.write(ERASE_LINE);
  }
}
