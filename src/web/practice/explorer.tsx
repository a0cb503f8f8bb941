import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { precisionRecallFigure, rocFigure } from '../../paper/document/display-figures.js';
import { figureInTerms } from '../../paper/document/in-terms.js';
import { type CurvePoint, precisionRecallPoints, rocPoints } from '../../core/metrics/curves.js';
import { MOST_POINTS_BY_HAND } from '../../core/policy.js';
import type { Scored } from '../../core/metrics/scored.js';
import type { Conventions } from '../../core/problem/conventions.js';
import { inTerms } from '../../core/problem/terms.js';
import type { Question } from '../../core/question/question.js';
import { namedMatrix } from '../../student/practice/reminder.js';
import { cutAt, scoredIn } from '../../student/practice/thresholds.js';
import { nameOf } from '../views/wording.js';
import { MarkedFigure } from '../views/plot.js';
import type { Point } from '../views/points.js';
import { Blocks } from '../views/blocks.js';

const markAt = (point: CurvePoint | undefined): Point[] =>
  point ? [[point.x.valueOf(), point.y.valueOf()]] : [];

/** The cases from the lowest score to the highest, lined up so that the slider's handle falls between them. */
function Cases({ cases, stop }: { readonly cases: Scored; readonly stop: number }): VNode {
  return (
    <div class="cases" aria-hidden="true">
      {cases.levels.tally.toReversed().map(({ positives, negatives }, index) => (
        <span class={index >= stop ? 'flagged' : undefined}>
          {Array.from({ length: positives + negatives }, (_, each) => (
            <i class={each < positives ? 'positive' : undefined} />
          ))}
        </span>
      ))}
    </div>
  );
}

function Slider({
  cases,
  conventions,
}: {
  readonly cases: Scored;
  readonly conventions: Conventions;
}): VNode {
  const { terms } = conventions;
  const id = useId();
  const stops = cases.thresholds.length;
  const [stop, setStop] = useState(Math.floor(stops / 2));
  const roc = useMemo(() => rocFigure([{ points: rocPoints(cases) }]), [cases]);
  const precisionRecall = useMemo(
    () => precisionRecallFigure([{ points: precisionRecallPoints(cases) }]),
    [cases],
  );
  const { threshold, matrix, onRoc, onPrecisionRecall, ...cut } = cutAt(cases, stop);
  const metrics = cut.metrics.map(([name, value]) => [inTerms(name, terms), value]);
  const isFew = cases.scores.length <= MOST_POINTS_BY_HAND;
  return (
    <>
      <p class="aside">
        A case is predicted positive when its score is at least the threshold.
        {isFew &&
          ' Filled dots are actual positives, in order of score; the shaded ones are predicted positive.'}
      </p>
      <label for={id}>
        Threshold: <strong>{threshold}</strong>
      </label>
      {isFew && <Cases cases={cases} stop={stop} />}
      <input
        id={id}
        type="range"
        min={0}
        max={stops}
        value={stop}
        aria-valuetext={`${threshold}: ${metrics.map((metric) => metric.join(' ')).join(', ')}`}
        onInput={({ currentTarget }) => setStop(Number(currentTarget.value))}
      />
      <dl class="metrics">
        {metrics.map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Blocks blocks={[namedMatrix(conventions, matrix)]} />
      <div class="curves">
        <MarkedFigure figure={figureInTerms(roc, terms)} marked={markAt(onRoc)} />
        <MarkedFigure figure={figureInTerms(precisionRecall, terms)} marked={markAt(onPrecisionRecall)} />
      </div>
    </>
  );
}

export function Explorer({ question }: { readonly question: Question }): VNode {
  const sets = useMemo(() => scoredIn(question), [question]);
  const [index, setIndex] = useState(0);
  const set = sets[index];
  return (
    <>
      {sets.length > 1 && (
        <select
          aria-label="Which scores"
          onChange={({ currentTarget }) => setIndex(currentTarget.selectedIndex)}
        >
          {sets.map(({ name }) => (
            <option>Scores: {nameOf(name)}</option>
          ))}
        </select>
      )}
      {set && <Slider key={set.name} cases={set.cases} conventions={question.problem.conventions ?? {}} />}
    </>
  );
}
