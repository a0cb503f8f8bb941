import { afterEach, expect, it, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.js';

afterEach(() => vi.useRealTimers().unstubAllEnvs());

async function drawn(isTTY, milliseconds) {
  vi.useFakeTimers().stubEnv('TERM', 'xterm');
  const written = [];
  const job = (progress) => {
    vi.advanceTimersByTime(milliseconds);
    progress(1500, 3000);
  };
  await withProgress('Writing', job, { isTTY, columns: 80, write: (text) => written.push(text) });
  return written;
}

it('draws a bar in a terminal once a job is slow, and erases it', async () => {
  expect(await drawn(true, 1000)).toEqual([
    `\r\u001B[2KWriting ${'█'.repeat(12)}${'░'.repeat(12)} 1,500 of 3,000`,
    '\r\u001B[2K',
  ]);
});

it('draws nothing in a pipe, or for a quick job', async () => {
  expect([await drawn(false, 1000), await drawn(true, 10)]).toEqual([[], []]);
});
