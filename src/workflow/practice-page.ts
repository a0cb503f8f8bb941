import { questionDocument } from '../paper/document/question-document.js';
import { type Contents, contentsJson } from '../student/practice/contents.js';
import { appPage } from '../paper/render/app-page.js';
import type { Templates } from '../paper/render/layout.js';
import { collecting } from '../core/message/input-error.js';
import { Dealer } from '../core/variants/dealer.js';

/** Tries each problem once, so that a fault is met by its author, with its place, and not by a student. */
export function tryProblems({ problems }: Contents): void {
  collecting(problems, (problem) =>
    questionDocument(new Dealer(problem).deal('trial'), { solutions: true, withCode: true }),
  );
}

/** The practice page, as one file that needs no other. */
export function practicePage(contents: Contents, templates: Templates): string {
  return appPage({ name: 'practice', title: contents.title, json: contentsJson(contents) }, templates);
}
