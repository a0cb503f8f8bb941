import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlainMark } from '../../../class/decisions/by-hand/plain-marks.js';
import { type Decision, EVERYONE } from '../../../class/decisions/decision.js';
import { voidsForEveryone } from '../../../class/decisions/marks.js';
import { outlineOf } from '../../../class/mark-script.js';
import { groupedBy } from '../../../class/grouped-by.js';
import { partOf } from '../../../class/intake/responses/labels.js';
import { plainText } from '../../../core/question/plain-text.js';
import { problemsOf } from '../../../paper/sheets/issued.js';
import { Button, Facts, Meter } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { savedForm } from '../desk/saved-form.js';
import type { DeskProps } from '../desk/use-desk.js';
import { CHANGE_FORM, ChangeForm, NOTHING_TYPED } from './change-form.js';

interface PartProps extends DeskProps {
  readonly label: string;
  readonly prompt: string;
  /** Across the class. */
  readonly marks: readonly PlainMark[];
}

function PartRow({ label, prompt, marks, ...props }: PartProps): VNode {
  const { studio, desk, overview } = props;
  const action = useAction(studio);
  const [typed, keep] = savedForm(props, `void/${label}`, CHANGE_FORM);
  const isAsking = typed !== undefined;
  const voids = voidsForEveryone(marks, overview.voids);
  const isVoid = voids.length > 0;
  const marked = marks.filter(
    ({ verdict, override, leftOut }) => leftOut !== 'unchosen' && (override ?? verdict !== 'unmarked'),
  );
  const sumOf = (key: 'marks' | 'outOf'): number => marked.reduce((sum, mark) => sum + Number(mark[key]), 0);
  const voiding = (scope: string, value: { note: string } | null): Decision => ({
    kind: 'void',
    student: EVERYONE,
    label: scope,
    value,
  });
  const countAgain = (): unknown =>
    desk.decide(
      `Counted ${label} again`,
      voids.map((each) => voiding(each.label, null)),
    );
  return (
    <li>
      <div class="with-tools">
        <span>
          <strong>{label}</strong> {prompt}
          {isVoid && <Facts items={[voids[0]?.value.note]} />}
        </span>
        {isVoid ? (
          <span class="badge partly">Void</span>
        ) : (
          sumOf('outOf') > 0 && <Meter share={sumOf('marks') / sumOf('outOf')} />
        )}
        {isVoid ? (
          <Button look="quiet" onClick={() => action.start(countAgain)}>
            Count it again<span class="unseen">: {label}</span>
          </Button>
        ) : (
          <Button look="quiet" expanded={isAsking} onClick={() => keep(isAsking ? undefined : NOTHING_TYPED)}>
            Void<span class="unseen"> {label}</span>…
          </Button>
        )}
      </div>
      <Fault text={action.fault} />
      {isAsking && (
        <ChangeForm
          studio={studio}
          doing="Void it for everyone"
          onSave={(_, note) => desk.decide(`Voided ${label}`, [voiding(label, { note })])}
          draft={[typed, keep]}
        />
      )}
    </li>
  );
}

export function Parts(props: DeskProps): VNode {
  const { record, overview } = props;
  const parts = useMemo(
    () =>
      outlineOf(record, problemsOf(record)).flatMap((question, index) =>
        question.parts.map(({ definition }) => ({
          label: `${index + 1}${definition.label}`,
          prompt: plainText(definition.prompt, question),
        })),
      ),
    [record],
  );
  const byPart = useMemo(
    () =>
      groupedBy(
        overview.scripts.flatMap(({ marks }) => marks),
        ({ label }) => partOf(label),
      ),
    [overview],
  );
  return (
    <>
      <p class="aside">
        A void part is taken out of everyone’s total, and out of what the paper is worth. Each bar is the
        share of its marks that the class earned.
      </p>
      <ul class="list received paper-parts">
        {parts.map((part) => (
          <PartRow key={part.label} {...props} {...part} marks={byPart.get(part.label) ?? []} />
        ))}
      </ul>
    </>
  );
}
