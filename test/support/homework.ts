import { homeworkPage } from '../../src/student/homework/page.js';
import { bundledTemplates } from '../../src/node/package.js';
import { MIXED, RATES, recordOf } from './class.js';

/** Students 0429, 0430 and s31, with TP 80, 60 and 40 in question 1; a matrix, a choice and writing in 2. */
export function homeworkRecord(change = {}) {
  return { ...recordOf({ sources: [RATES, MIXED] }), seed: 'a-private-seed', homework: true, ...change };
}

export const pageOf = (record) => homeworkPage(record, bundledTemplates);

export const contentsIn = (page) => JSON.parse(/id="contents">(.*?)<\/script>/s.exec(page)[1]);
