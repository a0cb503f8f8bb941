import { describe, expect, it } from 'vitest';
import { memoryFolder } from '../../src/workflow/folder/memory-folder.js';
import { volumesIn } from '../../src/workflow/generate/volumes.js';

describe('the volumes to print', () => {
  it('come in order of number', async () => {
    const folder = memoryFolder();
    for (const name of ['10', '2', 'notes', '1', '9']) await folder.write(`print-${name}.pdf`, '');
    expect(await volumesIn(folder)).toEqual(['print-1.pdf', 'print-2.pdf', 'print-9.pdf', 'print-10.pdf']);
  });
});
