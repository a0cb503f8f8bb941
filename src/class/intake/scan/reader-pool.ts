import type { Asked } from './asked.js';
import type { Layout } from './layout.js';
import type { Raster } from './pixels/raster.js';
import { openReader, type Reader, type Seen } from './reader.js';
import type { PageName } from './stack.js';

/** All that a thread needs to read a class's pages, as data that can be copied to it. */
export interface ThreadSetup {
  readonly zxing: ArrayBuffer;
  readonly layout: Layout;
  /** By sheet id. */
  readonly asked: ReadonlyMap<string, Asked>;
  readonly keepsPictures: boolean;
}

interface Task {
  readonly named: PageName;
  readonly grey: Raster;
}

/** A thread is sent its setup, and then pages, which it answers in order. */
export type ThreadMessage = ThreadSetup | Task;
export type ThreadReply = { readonly seen: Seen } | { readonly error: unknown };

interface Thread {
  readonly post: (message: ThreadMessage, transfer: ArrayBuffer[]) => void;
  readonly stop: () => void;
}

export interface Threads {
  readonly cores: number;
  /** Starts one whose messages go to `threadListener`. */
  readonly start: (onReply: (reply: ThreadReply) => void) => Thread;
}

export interface ReaderPool {
  /** Resolves once the page is read or handed on, so that the next can be drawn. `left` pages are still to come. */
  readonly begin: (
    named: PageName,
    grey: Raster | undefined,
    left: number,
  ) => Promise<{ seen: Promise<Seen> }>;
  readonly close: () => void;
}

/** Each has its own copies of a page, and more would take a scan past 500 MB. */
const MOST_THREADS = 3;
/** Enough to keep a thread busy while this one draws and reads a page. */
const MOST_WAITING = 3;

/** The other end of a thread. */
export function threadListener(reply: (reply: ThreadReply) => void): (message: ThreadMessage) => void {
  let reader: Reader | undefined;
  let turn = Promise.resolve();
  async function answer(message: ThreadMessage): Promise<void> {
    if ('layout' in message)
      reader = await openReader({ ...message, askedOf: (id) => message.asked.get(id) });
    else if (reader) reply({ seen: await reader.see(message.named, message.grey) });
  }
  return (message) => {
    turn = turn.then(() => answer(message)).catch((error: unknown) => reply({ error }));
  };
}

/**
 * Reads pages on every core. This thread, which draws them, hands each to the first that has room for it, or else
 * reads it itself. So a file is in memory only once, and no thread is started until the others are behind.
 */
export function readerPool(here: Reader, setup: () => ThreadSetup, threads?: Threads): ReaderPool {
  const lanes = Array.from(
    { length: Math.min(threads?.cores ?? 1, MOST_THREADS) - 1 },
    (): { thread?: Thread; readonly waiting: ((reply: ThreadReply) => void)[] } => ({ waiting: [] }),
  );
  let failure: { readonly error: unknown } | undefined;
  return {
    async begin(named, grey, left) {
      // Replies arrive only while this thread waits.
      if (lanes.some(({ thread }) => thread)) await new Promise((resolve) => setTimeout(resolve));
      if (failure) throw failure.error;
      const lane = lanes.find(({ waiting }) => waiting.length < Math.min(MOST_WAITING, left));
      if (!grey || !threads || !lane) return { seen: Promise.resolve(await here.see(named, grey)) };
      if (!lane.thread) {
        lane.thread = threads.start((reply) => {
          if ('error' in reply) failure = reply;
          for (const settle of lane.waiting.splice(0, failure ? Infinity : 1)) settle(failure ?? reply);
        });
        lane.thread.post(setup(), []);
      }
      const seen = new Promise<Seen>((resolve, reject) =>
        lane.waiting.push((reply) => ('seen' in reply ? resolve(reply.seen) : reject(reply.error))),
      );
      // A failure is thrown when its page's turn comes.
      seen.catch(() => {});
      lane.thread.post({ named, grey }, [grey.data.buffer as ArrayBuffer]);
      return { seen };
    },
    close() {
      for (const { thread } of lanes) thread?.stop();
    },
  };
}
