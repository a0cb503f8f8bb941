import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { type Figure, textCell } from '../../document/blocks.js';
import { precisionRecallFigure, rocFigure } from '../../document/display-figures.js';
import { figureInTerms } from '../../document/in-terms.js';
import { matrixTable } from '../../document/matrix-table.js';
import { type CurvePoint, precisionRecallPoints, rocPoints } from '../../metrics/curves.js';
import { MOST_POINTS_BY_HAND } from '../../policy.js';
import { comparable } from '../../metrics/dataset.js';
import type { Scored } from '../../metrics/scored.js';
import { toExactText } from '../../number/format.js';
import type { Conventions } from '../../problem/conventions.js';
import { inTerms } from '../../problem/terms.js';
import { gridOf, TWO_CLASSES } from '../../question/matrix-cells.js';
import { cutAt, type scoredIn } from '../../practice/thresholds.js';
import { nameOf } from '../views/wording.js';
import { MarkedFigure } from '../views/plot.js';
import { Blocks } from '../views/blocks.js';

function Curve({
  figure,
  point,
}: {
  readonly figure: Figure;
  readonly point: CurvePoint | undefined;
}): VNode {
  return <MarkedFigure figure={figure} marked={point ? [[point.x.valueOf(), point.y.valueOf()]] : []} />;
}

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

interface InCourse {
  readonly conventions: Conventions | undefined;
}

function Slider({ cases, conventions = {} }: InCourse & { readonly cases: Scored }): VNode {
  const { rows = 'actual', actual, predicted, terms } = conventions;
  const id = useId();
  const stops = cases.thresholds.length;
  const [stop, setStop] = useState(Math.floor(stops / 2));
  const [roc, precisionRecall] = useMemo(
    () =>
      [
        figureInTerms(rocFigure([{ points: rocPoints(cases) }]), terms),
        figureInTerms(precisionRecallFigure([{ points: precisionRecallPoints(cases) }]), terms),
      ] as const,
    [cases, terms],
  );
  const { threshold, matrix, onRoc, onPrecisionRecall, ...cut } = cutAt(cases, stop);
  const metrics = cut.metrics.map(([name, value]) => [inTerms(name, terms), value]);
  const { tp, fn, fp, tn } = matrix;
  const names = new Map([
    [tp, 'TP'],
    [fn, 'FN'],
    [fp, 'FP'],
    [tn, 'TN'],
  ]);
  const table = matrixTable(
    gridOf({ kind: 'confusion', data: matrix }, rows, 0),
    { rows, classes: [], usual: TWO_CLASSES, actual, predicted },
    (cell) => textCell(`${names.get(cell)} ${toExactText(comparable(cell))}`),
  );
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
      <Blocks blocks={[table]} />
      <div class="curves">
        <Curve figure={roc} point={onRoc} />
        <Curve figure={precisionRecall} point={onPrecisionRecall} />
      </div>
    </>
  );
}

export function Explorer({
  sets,
  conventions,
}: InCourse & { readonly sets: ReturnType<typeof scoredIn> }): VNode {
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
      {set && <Slider key={set.name} cases={set.cases} conventions={conventions} />}
    </>
  );
}
