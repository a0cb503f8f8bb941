import { describe, expect, it, vi } from 'vitest';
import { Shelf } from '../../src/student/storage/shelf.js';
import { shelfOf } from '../web/examples.js';

const full = () => {
  throw new DOMException('full', 'QuotaExceededError');
};

function databaseOf(held = {}) {
  const entries = new Map(Object.entries(held));
  const put = async (key, text) => (text === undefined ? entries.delete(key) : entries.set(key, text));
  return { entries, put };
}

describe('a shelf with a database', () => {
  it('copies in what the storage holds, which is the newer, and outlasts its clearing', () => {
    const storage = shelfOf({ 'markscheme:a': 'new', 'markscheme:b': 'only here', moodle: 'not ours' });
    const database = databaseOf({
      'markscheme:a': 'old',
      'markscheme:c': 'kept',
      'markscheme:d': 'unwanted',
    });
    new Shelf(() => storage, { database }).remove('d');
    expect(storage.items.size).toBe(3);
    const shelf = new Shelf(() => shelfOf(), { database });
    const held = Object.fromEntries(shelf.names().map((name) => [name, shelf.get(name)]));
    expect([held, database.entries.size]).toEqual([{ a: 'new', b: 'only here', c: 'kept' }, 3]);
  });

  it('saves there what the storage has no room for, and lets nothing older outrank it', async () => {
    const storage = { ...shelfOf({ 'markscheme:a': 'old' }), setItem: full };
    const [database, onChange] = [databaseOf(), vi.fn()];
    const shelf = new Shelf(() => storage, { database, onChange });
    shelf.set('a', 'new');
    expect([shelf.get('a'), shelf.trouble]).toEqual(['new', undefined]);
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled());
    expect(new Shelf(() => storage, { database }).get('a')).toBe('new');
  });

  it('says so if neither has room, and loses nothing that was saved', async () => {
    const storage = { ...shelfOf({ 'markscheme:a': 'old' }), setItem: full };
    const shelf = new Shelf(() => storage, { database: { entries: new Map(), put: async () => full() } });
    shelf.set('a', 'new');
    await vi.waitFor(() => expect(shelf.troubleWith('a')).toBe('full'));
    expect([shelf.get('a'), storage.getItem('markscheme:a')]).toEqual(['new', 'old']);
  });
});
