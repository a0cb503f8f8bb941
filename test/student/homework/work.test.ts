import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { describe, expect, it } from 'vitest';
import { paperNameOf } from '../../../src/class/intake/responses/hand-in.js';
import { handInFor } from '../../../src/student/homework/handing-in.js';
import { inBrowser, keyInBrowser, noteOwner } from '../../../src/student/homework/in-browser.js';
import { InLms } from '../../../src/student/homework/in-lms.js';
import { Work } from '../../../src/student/homework/work.js';
import { Lms } from '../../../src/student/scorm/lms.js';
import { Shelf } from '../../../src/student/storage/shelf.js';
import { A } from '../../support/class.js';
import { essayOf, responsesIn, serverFor, strictApi } from '../../support/scorm.js';
import { databaseOf, shelfOf, visitTo } from '../../web/examples.js';

const OWNER = { student: '0429', id: A };
const stored = (path) => readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), 'utf8');

let keys = 0;
const workOn = (storage, paperId = 'week 1') =>
  new Work(inBrowser(new Shelf(() => storage), paperId, OWNER), `key ${keys++}`);

describe('homework in a browser', () => {
  it('keeps what two tabs type, under one key, and keeps two weeks apart', () => {
    const shelf = shelfOf();
    const [one, other] = [workOn(shelf), workOn(shelf)];
    one.type('1a', '2/3');
    other.type('1b', '0.8');
    expect(workOn(shelf).saved).toEqual({
      answers: { '1a': '2/3', '1b': '0.8' },
      returnKey: one.saved.returnKey,
    });
    expect(workOn(shelf, 'week 2').answers).toEqual({});
  });

  it.each(['{"format":1,"locked":"AAAA"}', '{"format":2}', '{"form'])('is left alone if it is %s', (text) => {
    const shelf = shelfOf();
    workOn(shelf).type('1a', '1');
    const [key] = shelf.items.keys();
    shelf.setItem(key, text);
    const work = workOn(shelf);
    work.type('1a', '2');
    work.type('1b', '3');
    expect(work).toMatchObject({ trouble: 'unreadable', answers: { '1a': '2', '1b': '3' } });
    expect([...shelf.items]).toEqual([[key, text]]);
  });

  it('saves all again if the storage is cleared while it is open', () => {
    const shelf = shelfOf();
    const work = workOn(shelf);
    work.type('1a', '1');
    shelf.items.clear();
    work.type('1b', '2');
    expect(workOn(shelf).answers).toEqual({ '1a': '1', '1b': '2' });
  });

  it('loses nothing to visits that cannot open the database after the storage is cleared', () => {
    const [storage, database] = [shelfOf(), databaseOf()];
    const visit = (seen) => new Work(inBrowser(visitTo(storage, seen), 'week 1', OWNER), `key ${keys++}`);
    const first = visit(database);
    first.type('1a', '1');
    first.type('1b', '2');
    first.stamp();
    for (const typed of [{}, { '1b': '3', '1c': '4' }, { '1c': '5' }]) {
      storage.items.clear();
      const blind = visit();
      for (const [label, text] of Object.entries(typed)) blind.type(label, text);
      // Another page, or another student, has the database before this sheet is opened again.
      visitTo(storage, database);
    }
    const last = visit(database);
    expect(last.saved).toEqual({ ...first.saved, answers: { '1a': '1', '1b': '3', '1c': '5' } });
    last.close();
    expect([visit(database).answers, database.entries.size]).toEqual([{}, 1]);
  });

  it('numbers each hand-in that differs from the last, through closing and an older file', () => {
    const shelf = shelfOf();
    const numberOf = (work, typed) => (work.type('1a', typed), work.stamp(), work.saved.attempt);
    const first = workOn(shelf);
    expect(['1', '1', '2', '1'].map((typed) => numberOf(first, typed))).toEqual([1, 1, 2, 3]);
    const { returnKey } = first.saved;
    first.close();
    const second = workOn(shelf);
    second.restore({ answers: { '1a': '2' }, attempt: 2, returnKey });
    expect([numberOf(second, '2'), second.saved.returnKey]).toEqual([4, returnKey]);
    second.restore({ answers: { '1a': '5' }, attempt: 1, returnKey: 'from another device' });
    expect(second.saved.returnKey).toBe(returnKey);
  });

  it('gives its key for the id or the email that opened it, until it is closed', () => {
    const storage = shelfOf();
    const [work, shelf] = [workOn(storage), new Shelf(() => storage)];
    noteOwner(shelf, 'week 1', OWNER, 'A@example.edu');
    const found = () =>
      ['0429', 'a@example.edu ', '0430'].map((typed) => keyInBrowser(shelf, 'week 1', typed));
    expect(found()).toEqual([`key ${keys - 1}`, `key ${keys - 1}`, undefined]);
    work.close();
    expect(found().filter(Boolean)).toEqual([]);
  });
});

describe('homework in an LMS', () => {
  const launch = (server) => Lms.begin(strictApi(Scorm12API, server));
  function visit(server, paperId = 'week 1') {
    const keeper = new InLms(launch(server), paperId, '0429');
    return { keeper, work: new Work(keeper, `key ${keys++}`) };
  }

  it('leaves responses that join into the last line, whatever came or failed before', () => {
    const lines = fc.array(fc.record({ length: fc.integer({ min: 1, max: 1500 }), isDown: fc.boolean() }));
    const holds = (earlier, length) => {
      const server = serverFor('a');
      launch(server).handIn('Z'.repeat(900));
      const lms = launch(server);
      for (const each of earlier.slice(0, 4)) {
        server.isDown = each.isDown;
        expect(lms.handIn(essayOf(each.length))).toBe(!each.isDown);
      }
      server.isDown = false;
      expect(lms.handIn(essayOf(length))).toBe(true);
      const joined = responsesIn(server).join('');
      // Only a blank that was lost on the way can leave anything after the line, and a reader stops at its end.
      expect(earlier.some(({ isDown }) => isDown) ? joined.slice(0, length) : joined).toBe(essayOf(length));
      expect(server.refused).toBeUndefined();
    };
    fc.assert(fc.property(lines, fc.integer({ min: 1, max: 1500 }), holds), { seed: 1, numRuns: 40 });
  });

  it('says at once that work is too long, and keeps the key and the last answers that fitted', () => {
    const server = serverFor('a');
    const { keeper, work } = visit(server);
    let length = 4000;
    for (; !work.trouble; length += 10) work.type('1a', essayOf(length));
    work.stamp();
    work.noteSent();
    keeper.commit();
    expect([work.trouble, server.refused]).toEqual(['too-long', undefined]);
    expect(visit(server).work.saved).toEqual({
      answers: { '1a': essayOf(length - 20) },
      returnKey: work.saved.returnKey,
      attempt: 1,
      sent: 1,
      isBehind: true,
    });
  });

  it('keeps answers that fit, though not beside those of the last hand-in', () => {
    const server = serverFor('a');
    const { keeper, work } = visit(server);
    const [first, second] = essayOf(6000).match(/.{3000}/g);
    work.type('1a', first);
    work.stamp();
    work.type('1a', second);
    keeper.commit();
    expect([work.trouble, visit(server).work.answers]).toEqual([undefined, { '1a': second }]);
  });

  it('says that the LMS failed, until it has the work', () => {
    const server = { ...serverFor('a'), isDown: true };
    const { keeper, work } = visit(server);
    const troubleAfterTyping = () => (work.type('1a', '1'), keeper.commit(), work.trouble);
    expect(troubleAfterTyping()).toBe('lms-failed');
    server.isDown = false;
    expect(troubleAfterTyping()).toBeUndefined();
    expect(visit(server).work.answers).toEqual({ '1a': '1' });
    expect(visit(server, 'week 2').work.answers).toEqual({});
  });

  it('hands nothing in from a preview, and leaves alone what it cannot read', () => {
    const preview = { data: { 'cmi.core.lesson_mode': 'browse' } };
    expect([visit(preview).work.trouble, launch(preview).handIn('A')]).toEqual(['preview', false]);
    const server = { data: { 'cmi.suspend_data': 'from elsewhere' } };
    const { keeper, work } = visit(server);
    work.type('1a', '1');
    keeper.commit();
    expect([work.trouble, server.data['cmi.suspend_data']]).toEqual(['unreadable', 'from elsewhere']);
  });

  it('opens from format 1', () => {
    const server = { data: { 'cmi.suspend_data': stored('format-1/homework/suspend-data.txt').trim() } };
    expect(visit(server).work.saved).toEqual({ answers: { '1a': '2/3' }, returnKey: 'ab'.repeat(16) });
  });
});

describe('homework in format 1', () => {
  const name = paperNameOf(JSON.parse(stored('format-1/homework/record.json')));
  const answers = { '1a': '2/3', '2b': 'B', '2c': 'Recall is higher.' };

  it.each(['hand-in.json', 'hand-in.txt'])('opens from %s', (file) => {
    const handIn = handInFor(name, stored(`format-1/homework/${file}`));
    expect(handIn).toMatchObject({ student: '0429', sheet: A, answers });
  });

  it('opens from a browser’s storage', () => {
    const storage = shelfOf(JSON.parse(stored('format-1/homework/storage.json')));
    expect(workOn(storage, name.paperId).answers).toEqual(answers);
  });
});
