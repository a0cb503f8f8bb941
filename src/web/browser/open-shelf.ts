import { createStore, del, entries, set } from 'idb-keyval';
import { type Database, Shelf } from '../../student/storage/shelf.js';

/** It holds the version of what is stored: see docs/stored-formats.md. */
const NAME = 'markscheme-students-1';
/** A browser may never answer. The page then starts without the database, and takes it in if it comes. */
const MOST_WAIT_MS = 2000;

async function openDatabase(onChange: () => void): Promise<Database> {
  const store = createStore(NAME, 'items');
  const tabs = new BroadcastChannel(NAME);
  const known = new Map(await entries<string, string>(store));
  const note = (key: string, text: string | undefined): unknown =>
    text === undefined ? known.delete(key) : known.set(key, text);
  tabs.onmessage = ({ data }: MessageEvent<[string, string | undefined]>) => {
    note(...data);
    onChange();
  };
  return {
    entries: known,
    async put(key, text) {
      note(key, text);
      tabs.postMessage([key, text]);
      await (text === undefined ? del(key, store) : set(key, text, store));
    },
  };
}

/**
 * A student's saved work. It is in IndexedDB too, if the browser has that, since Moodle clears `localStorage` at each
 * login. `onChange` is called when it changes, other than by this page.
 */
export async function openShelf(onChange: () => void, prefix?: string): Promise<Shelf> {
  const shelf = new Shelf(() => localStorage, { prefix, onChange });
  const joined = openDatabase(onChange).then(
    (database) => {
      shelf.join(database);
      onChange();
    },
    () => {},
  );
  addEventListener('storage', onChange);
  await Promise.race([joined, new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS))]);
  return shelf;
}
