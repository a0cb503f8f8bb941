import { Scorm12API } from 'scorm-again/scorm12';
import { expect, it } from 'vitest';
import { sheetFor } from '../../src/student/homework/contents.js';
import { keyInLms } from '../../src/student/homework/in-lms.js';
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

it('keeps the key of a hand-in through “This is not my sheet”, and any other sheet', () => {
  const contents = contentsIn(pageOf(homeworkRecord()));
  const server = serverFor('0429');
  const launch = () => Lms.begin(strictApi(Scorm12API, server));
  const visit = new Visit(contents, launch(), () => {});
  visit.open(sheetFor(contents, '0429'));
  visit.send(visit.script);
  const { returnKey } = visit.handInOf(visit.script);
  const keys = ['0429', '0430'].flatMap((next) => {
    visit.change((work) => work.close());
    const closed = keyInLms(launch(), contents.paperId);
    visit.open(sheetFor(contents, next));
    return [closed, keyInLms(launch(), contents.paperId)];
  });
  expect(keys).toEqual(Array(4).fill(returnKey));
  expect(returnKey).toHaveLength(32);
});
