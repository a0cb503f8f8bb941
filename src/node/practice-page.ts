import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { questionDocument } from '../document/question-document.js';
import { InputError } from '../message/input-error.js';
import { escapeXml } from '../render/escape-xml.js';
import { Dealer } from '../variants/dealer.js';
import { collecting } from '../sheets/plan.js';
import { type Contents, contentsJson } from '../practice/contents.js';
import { readText } from './files.js';
import { bundledTemplates, packagePath } from './package.js';

const BUNDLE_PATH = packagePath('dist', 'practice.js');

/** Tries each problem once, so that a fault is met by its author, with its place, and not by a student. */
export function tryProblems({ problems }: Contents): void {
  collecting(problems, (problem) =>
    questionDocument(new Dealer(problem).deal('trial'), { solutions: true, withCode: true }),
  );
}

/** The practice page, as one file that needs no other. */
export function practicePage(contents: Contents): string {
  if (!existsSync(BUNDLE_PATH))
    throw new InputError(`${BUNDLE_PATH}: the practice page's script is missing; run "npm run build"`);
  const script = readText(BUNDLE_PATH);
  const pieces: Readonly<Record<string, string>> = {
    title: escapeXml(contents.title),
    style: ['blocks.css', 'practice.css', 'practice.question.css'].map(bundledTemplates).join(''),
    contents: contentsJson(contents),
    script,
    scriptHash: createHash('sha256').update(script).digest('base64'),
  };
  return bundledTemplates('practice.html').replace(/\{\{(\w+)\}\}/g, (_, name: string) => pieces[name] ?? '');
}
