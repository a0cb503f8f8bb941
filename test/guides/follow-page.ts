import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { workspace } from '../support/cli.js';

/**
 * Does what a page says, from top to bottom: saves each YAML block under the name in its first line, runs each
 * command, and looks for the lines of a text block in what the last command printed.
 */
export function followPage(page) {
  const here = workspace();
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const printed = [];
  for (const [, language, block] of text.matchAll(/^```(\w*)\n(.*?)^```/gms)) {
    const lines = block.trimEnd().split('\n');
    expect(['yaml', 'sh', 'text']).toContain(language);
    if (language === 'yaml') here.write(/^# (\S+)/.exec(block)[1], block);
    if (language === 'text') expect(printed.at(-1).split('\n')).toEqual(expect.arrayContaining(lines));
    for (const line of language === 'sh' ? lines : []) {
      const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      const { status, stdout, stderr } = here.run(...args);
      expect({ program, status }, `${line}\n${stderr}`).toEqual({ program: 'markscheme', status: 0 });
      printed.push(stdout + stderr);
    }
  }
  return { here, text, printed };
}
