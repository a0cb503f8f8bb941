import { describe, expect, it, vi } from 'vitest';
import { databaseOf, shelfOf, visitTo } from '../web/examples.js';

const full = () => {
  throw new DOMException('full', 'QuotaExceededError');
};

describe('a shelf with a database', () => {
  it('copies in what the storage holds, which is the newer, and outlasts its clearing', () => {
    const storage = shelfOf({ 'markscheme:b': 'only here', moodle: 'not ours' });
    const database = databaseOf({
      'markscheme:a': 'old',
      'markscheme:c': 'kept',
      'markscheme:d': 'unwanted',
    });
    visitTo(storage, database).remove('d');
    visitTo(storage).set('a', 'new');
    visitTo(storage, database);
    const shelf = visitTo(shelfOf(), database);
    const held = Object.fromEntries(shelf.names().map((name) => [name, shelf.get(name)]));
    expect([held, database.entries.size]).toEqual([{ a: 'new', b: 'only here', c: 'kept' }, 3]);
  });

  it('does not bring back what a page without the database erased', () => {
    const [storage, database] = [shelfOf(), databaseOf()];
    const open = visitTo(storage, database);
    open.set('a', 'unwanted');
    visitTo(storage).remove('a');
    expect([open.get('a'), visitTo(storage, database).names()]).toEqual([undefined, []]);
    expect(visitTo(shelfOf(), database).names()).toEqual([]);
  });

  it('saves there what the storage has no room for, and lets nothing older outrank it', async () => {
    const [storage, database, onChange] = [shelfOf({ 'markscheme:a': 'old' }), databaseOf(), vi.fn()];
    const shelf = visitTo(storage, database, onChange);
    storage.setItem = full;
    shelf.set('a', 'new');
    expect([shelf.get('a'), shelf.trouble]).toEqual(['new', undefined]);
    await vi.waitFor(() => expect(onChange).toHaveBeenCalled());
    expect(visitTo(storage, database).get('a')).toBe('new');
  });

  it('says so if neither has room, and loses nothing that was saved', async () => {
    const storage = { ...shelfOf({ 'markscheme:a': 'old' }), setItem: full };
    const shelf = visitTo(storage, { entries: new Map(), put: async () => full() });
    shelf.set('a', 'new');
    await vi.waitFor(() => expect(shelf.troubleWith('a')).toBe('full'));
    expect([shelf.get('a'), storage.getItem('markscheme:a')]).toEqual(['new', 'old']);
  });
});
