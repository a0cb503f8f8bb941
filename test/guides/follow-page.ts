import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { workspace } from '../support/cli.js';

export const textOf = (page) => readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');

/**
 * Does what a text says, from top to bottom: saves each file under the name in its first line or just before it,
 * runs each command, and looks for the lines of a text block in what the last command printed.
 */
export function follow(here, text) {
  const printed = [];
  for (const [, name, language, block] of text.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w*)\n(.*?)^```/gms)) {
    const lines = block.trimEnd().split('\n');
    expect(['yaml', 'csv', 'sh', 'text']).toContain(language);
    if (language === 'yaml' || language === 'csv') here.write(/^# (\S+)/.exec(block)?.[1] ?? name, block);
    if (language === 'text') expect(printed.at(-1).split('\n')).toEqual(expect.arrayContaining(lines));
    for (const line of language === 'sh' ? lines : []) {
      const [program, ...args] = line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      const { status, stdout, stderr } = here.pipe('', ...args);
      expect({ program, status }, `${line}\n${stderr}`).toEqual({ program: 'markscheme', status: 0 });
      printed.push(stdout + stderr);
    }
  }
  return printed;
}

export function followPage(page) {
  const [here, text] = [workspace(), textOf(page)];
  return { here, text, printed: follow(here, text) };
}
