import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Alike, answerKey, answersToMark } from '../../../class/decisions/by-hand/piles.js';
import { withMarks } from '../../../class/decisions/by-hand/plain-marks.js';
import { waitsOnlyForMarks } from '../../../class/issues/codes.js';
import { counted, listedBriefly } from '../../../core/message/phrase.js';
import { Title } from '../../views/pieces.js';
import { Next, NextCollect } from '../controls/next.js';
import { useDesk, Waiting } from '../desk/use-desk.js';
import type { ClassProps } from '../screen.js';
import { Marker } from './marker.js';

export function MarkScreen(props: ClassProps): VNode {
  const { studio, open, record } = props;
  const desk = useDesk(props);
  const { overview } = desk;
  const all = useMemo(() => answersToMark(overview?.scripts ?? [], record.sheets), [overview]);
  const answers = useMemo(
    () =>
      all.map((each) => {
        const given = desk.given.get(answerKey(each));
        return given ? { ...each, answer: withMarks(each.answer, given.marks, given.note) } : each;
      }),
    [all, desk.given],
  );
  const mark = (alike: Alike, marks: string, note: string): void => {
    const [{ answer }] = alike;
    const did = `Gave ${marks} of ${answer.outOf} to ${counted(alike.length, 'answer')} in ${answer.label}`;
    desk.mark(did, alike, marks, note);
  };
  const others = (overview?.entries ?? []).flatMap((entry) =>
    entry.status === 'held' && !waitsOnlyForMarks(entry) ? entry.student.id : [],
  );
  // Marking is blind, so while it goes on they are only counted.
  const held = others.length > 0 && (
    <p class="remark partly">
      {answers.length > 0 ? counted(others.length, 'student') : listedBriefly(others)} will stay held,
      whatever you mark here. <a href={studio.link('collect')}>See why, and settle it</a>.
    </p>
  );
  const toReturn = (
    <Next href={studio.link('return')} label="Return the marks">
      Read the report, and save the gradebook and the feedback.
    </Next>
  );
  if (!overview || answers.length === 0)
    return (
      <div class="narrow">
        <Title>Mark written answers</Title>
        <Waiting desk={desk} />
        {held}
        {overview && (
          <p class="lead">
            {overview.scripts.length === 0
              ? 'No answers have come in yet, so there is nothing to mark.'
              : 'Nothing needs marking by hand: every answer has been marked by rule.'}
          </p>
        )}
        {overview?.scripts.length ? toReturn : (overview || desk.fault) && <NextCollect studio={studio} />}
      </div>
    );
  return (
    <>
      <div class="heading">
        <Title>Mark written answers</Title>
        <span class="facts">
          Each mark is saved as you go. Next, <a href={studio.link('share')}>share some with a colleague</a>{' '}
          or <a href={studio.link('return')}>return the marks</a>.
        </span>
      </div>
      {held}
      <Marker
        studio={studio}
        savedAs={open.savedName('mark')}
        answers={answers}
        questions={overview.questions}
        heading={record.heading}
        onMark={mark}
      >
        {toReturn}
      </Marker>
    </>
  );
}
