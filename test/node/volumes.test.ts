import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { volumesIn } from '../../src/node/volumes.js';

describe('the volumes to print', () => {
  it('come in order of number', () => {
    const folder = mkdtempSync(join(tmpdir(), 'markscheme-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of ['10', '2', 'notes', '1', '9']) writeFileSync(join(folder, `print-${name}.pdf`), '');
    expect(volumesIn(folder)).toEqual(['print-1.pdf', 'print-2.pdf', 'print-9.pdf', 'print-10.pdf']);
  });
});
