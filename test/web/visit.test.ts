import { Scorm12API } from 'scorm-again/scorm12';
import { expect, it } from 'vitest';
import { sheetFor } from '../../src/student/homework/contents.js';
import { Lms } from '../../src/student/scorm/lms.js';
import { Visit } from '../../src/web/homework/visit.js';
import { contentsIn, homeworkRecord, pageOf } from '../support/homework.js';
import { serverFor, strictApi } from '../support/scorm.js';

it('warns of leaving after a hand-in that the LMS refused, until it takes one', () => {
  const contents = contentsIn(pageOf(homeworkRecord()));
  const server = { ...serverFor('0429'), isDown: true };
  const visit = new Visit(contents, Lms.begin(strictApi(Scorm12API, server)), () => {});
  visit.open(sheetFor(contents, '0429'));
  visit.script.work.type('1a', '2/3');
  expect([visit.send(visit.script), visit.hasUnsavedWork]).toEqual([false, true]);
  server.isDown = false;
  expect([visit.send(visit.script), visit.hasUnsavedWork]).toEqual([true, false]);
});
