import { expect, it } from 'vitest';
import { scanThreads } from '../../../../src/node/scanning.js';
import { issuedQuiz, RIGHT } from './quiz.js';

const quiz = await issuedQuiz();
const [a, b] = [await quiz.page(0), await quiz.page(1)];
// The first two go to other threads. Which of two scans of a page counts depends on their order.
const pages = { a, b, same: a, again: await quiz.page(1, RIGHT, { seed: 2 }) };

it('leaves the same folder on three threads as on one', async () => {
  const [alone, shared] = [quiz.copy(), quiz.copy()];
  let replies = 0;
  const start = (onReply) => scanThreads().start((reply) => (replies++, onReply(reply)));
  const expected = await alone.scan(pages);
  expect(expected.pages.map(({ status }) => status)).toEqual(['read', 'read', 'duplicate', 'duplicate']);
  expect((await shared.scan(pages, { threads: { cores: 3, start } })).pages).toEqual(expected.pages);
  expect(replies).toBeGreaterThanOrEqual(2);
  for (const path of [...alone.files.keys()].filter((each) => each.startsWith('scanned/')))
    expect(shared.read(path), path).toBe(alone.read(path));
});

it('stops its threads and changes nothing if one fails', async () => {
  const here = quiz.copy();
  let stopped = 0;
  const start = (onReply) => ({
    post: () => setTimeout(() => onReply({ error: new Error('out of memory') })),
    stop: () => stopped++,
  });
  await expect(here.scan({ a, b }, { threads: { cores: 2, start } })).rejects.toThrow('out of memory');
  expect(stopped).toBe(1);
  expect([...here.files.keys()]).toEqual([...quiz.issued.keys()]);
});
