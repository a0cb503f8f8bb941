import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { readAdjustment, TOTAL } from '../../../class/adjustments.js';
import { type Decision, EVERYONE } from '../../../class/decisions/decision.js';
import { typedMarks } from '../../../class/decisions/marks.js';
import { problemOf } from '../../../class/decisions/by-hand/marking-file.js';
import { answerKey } from '../../../class/decisions/by-hand/piles.js';
import { marking, type PlainMark, type PlainScript } from '../../../class/decisions/by-hand/plain-marks.js';
import { partOf } from '../../../class/intake/responses/labels.js';
import type { Entry } from '../../../class/marked.js';
import { questionDocument } from '../../../paper/document/question-document.js';
import { InputError } from '../../../core/message/input-error.js';
import { capitalised, quoted } from '../../../core/message/phrase.js';
import { questionsOf } from '../../../paper/sheets/issued.js';
import { Blocks, Inlines } from '../../views/blocks.js';
import { VERDICTS } from '../../views/feedback.js';
import { Button, Facts } from '../../views/pieces.js';
import { Fault } from '../controls/fault.js';
import { More } from '../controls/fields.js';
import { useAction } from '../controls/hooks.js';
import { savedForm } from '../desk/saved-form.js';
import { Given } from '../desk/pieces.js';
import type { DeskProps } from '../desk/use-desk.js';
import { briefly, studentName } from '../wording.js';
import { CHANGE_FORM, ChangeForm, NOTHING_TYPED } from './change-form.js';
import { History } from './history.js';

interface ScriptProps extends DeskProps {
  readonly script: PlainScript;
}

const decide = ({ desk, script }: ScriptProps, did: string, decision: Decision): Promise<void> =>
  desk.decide(`${did} of ${script.student.id}`, [decision]);

function lookOf({ verdict, override, marks, outOf, leftOut }: PlainMark): {
  readonly words: string;
  readonly tone: string;
} {
  if (override?.kind === 'void') return { words: 'Void', tone: 'neutral' };
  if (leftOut) return { words: leftOut === 'unchosen' ? 'Not chosen' : 'Not counted', tone: 'neutral' };
  if (override)
    return { words: 'Marked by hand', tone: marks === outOf ? 'right' : marks === '0' ? 'wrong' : 'partly' };
  return verdict === 'blank' ? { words: 'No answer', tone: 'neutral' } : VERDICTS[verdict];
}

function Answer({ answer, ...props }: ScriptProps & { readonly answer: PlainMark }): VNode {
  const action = useAction(props.studio);
  const [draft, keep] = savedForm(props, `change/${answerKey({ ...props.script, answer })}`, CHANGE_FORM);
  const isChanging = draft !== undefined;
  const { label, verdict, feedback, expected, override, marks, outOf, doubt, dispute } = answer;
  const { words, tone } = lookOf(answer);
  const isUnmarked = verdict === 'unmarked' && !override;
  const reason = ['blank', 'unmarked', 'correct'].includes(verdict) ? '' : feedback;
  const before = { marks: isUnmarked ? '' : marks, note: override?.note ?? '' };
  const from = override?.from?.student === EVERYONE ? undefined : override?.from;
  const takeBack = (): unknown =>
    from && decide(props, `Took back the mark for ${from.label}`, { kind: 'mark', ...from, value: null });
  async function save(typed: string, note: string): Promise<void> {
    const read = typedMarks(typed, outOf);
    if ('fault' in read) throw new InputError(read.fault);
    await decide(props, `Changed ${label}`, marking({ ...props.script, answer }, read.marks, note));
  }
  return (
    <div class="marked" data-answer={label}>
      <div class="actions">
        <div class="what">
          {label.includes('.') && <b>{label} </b>}
          {(verdict !== 'blank' || answer.picture) && <Given answer={answer} />}
          {expected && verdict !== 'correct' && <span class="facts"> key {expected}</span>}
        </div>
        <span class={`badge ${tone}`}>{words}</span>
        {override?.kind !== 'void' && (
          <>
            <strong>
              {isUnmarked ? '–' : marks} of {outOf}
            </strong>
            <Button look="quiet" expanded={isChanging} onClick={() => keep(isChanging ? undefined : before)}>
              Change<span class="unseen"> {label}</span>
            </Button>
          </>
        )}
      </div>
      <Facts
        items={[
          answer.stale && `It was given ${answer.stale.marks} for another answer`,
          reason,
          !override && doubt && `In doubt: ${doubt}`,
          dispute && capitalised(dispute),
        ]}
      />
      {override && override.kind !== 'void' && (
        <p class="aside">
          <bdi>{override.note && `Note: ${override.note}`}</bdi>
          {from && (
            <Button look="quiet" onClick={() => action.start(takeBack)}>
              Take this mark back<span class="unseen"> from {label}</span>
            </Button>
          )}
        </p>
      )}
      <Fault text={action.fault} />
      {isChanging && (
        <ChangeForm
          studio={props.studio}
          label={`Marks, of ${outOf}`}
          doing="Save the mark"
          onSave={save}
          draft={[draft, keep]}
        />
      )}
    </div>
  );
}

/** The excuses that no button here can take back. */
const EXCUSED_ELSEWHERE: Partial<Record<NonNullable<Entry['excuse']>, string>> = {
  left: 'The roster says that they have left. To bring them back, add a roster in Set with no in a column headed “left”.',
  void: 'They are excused for as long as all of their answers are void.',
};

function Total(props: ScriptProps): VNode {
  const { studio, script } = props;
  const action = useAction(studio);
  const answer = { label: TOTAL };
  const [draft, keep] = savedForm(props, `change/${answerKey({ ...script, answer })}`, CHANGE_FORM);
  const isChanging = draft !== undefined;
  const student = script.student.id;
  const { status, excuse } = props.overview.entries.find((entry) => entry.script === script) ?? {};
  const excusedElsewhere = excuse && EXCUSED_ELSEWHERE[excuse];
  const takeBack = (from: { student: string; id: string }): Promise<void> =>
    decide(props, 'Took back a change to the total', { kind: 'adjust', ...from, value: null });
  const toggleExcuse = (): Promise<void> =>
    decide(props, 'Changed the status', {
      kind: 'excuse',
      student,
      value: excuse ? null : { note: '' },
    });
  async function save(marks: string, note: string): Promise<void> {
    if (!readAdjustment(marks, note))
      throw new InputError(
        `${quoted(marks)} is not a change to the total; give one with its sign, such as -2 or -10%`,
      );
    await decide(props, 'Changed the total', {
      kind: 'adjust',
      student,
      id: new Date().toISOString(),
      value: { amount: marks.trim(), note },
    });
  }
  return (
    <div class="card">
      <div class="with-tools">
        <span>
          <h2>
            <bdi>{studentName(script.student)}</bdi>
          </h2>
          <Facts
            items={[
              status && capitalised(status),
              `Sheet ${script.sheet}`,
              script.place && briefly(script.place),
            ]}
          />
        </span>
        <strong class="total">
          {script.total} of {script.outOf}
        </strong>
        <Button
          look="quiet"
          expanded={isChanging}
          onClick={() => keep(isChanging ? undefined : NOTHING_TYPED)}
        >
          Change the total
        </Button>
        {!excusedElsewhere && (
          <Button look="quiet" onClick={() => action.start(toggleExcuse)}>
            {excuse ? 'Stop excusing' : 'Excuse'}
          </Button>
        )}
      </div>
      {excusedElsewhere && <p class="remark">{excusedElsewhere}</p>}
      {script.adjustments.map(({ amount, note, from }) => (
        <p class="remark" key={from?.id}>
          <strong>{amount}</strong> <bdi>{note}</bdi>
          {from?.student === student && (
            <Button look="quiet" onClick={() => action.start(() => takeBack(from))}>
              Take it back
            </Button>
          )}
        </p>
      ))}
      <Fault text={action.fault} />
      {isChanging && (
        <ChangeForm
          studio={studio}
          label="By, as -2 or +10%"
          doing="Save the change"
          onSave={save}
          draft={[draft, keep]}
        />
      )}
    </div>
  );
}

/** One student's script, where any mark can be changed. */
export function ScriptView(props: ScriptProps): VNode {
  const { record, overview, script } = props;
  const questions = useMemo(() => {
    const sheet = record.sheets.find(({ id }) => id === script.sheet);
    const problems = overview.questions.map((each) => problemOf(each, record.heading));
    return (sheet ? questionsOf(sheet, problems) : []).map((question, index) =>
      questionDocument(question, {
        number: index + 1,
        solutions: true,
        withCode: false,
        withMistakes: false,
      }),
    );
  }, [script.sheet, overview.questions.map(({ corrected }) => corrected).join()]);
  return (
    <>
      <Total {...props} />
      <History {...props} student={script.student.id} />
      {questions.map(({ number, title, stem, parts }) => (
        <section>
          <h2>
            {number}. {title}
          </h2>
          <Blocks blocks={stem} />
          {parts.map(({ label, prompt, response, solution, marks }) => (
            <div class="part">
              <h3 class="label">{label}</h3>
              <span class="worth">{marks}</span>
              <div class="asked">
                <Blocks blocks={prompt} />
                {response.kind === 'choice' &&
                  response.options.map(({ letter, content }) => (
                    <p class="form">
                      <b>{letter}</b> <Inlines content={content} />
                    </p>
                  ))}
              </div>
              <div class="body">
                {script.marks
                  .filter((answer) => partOf(answer.label) === `${number}${label}`)
                  .map((answer) => (
                    <Answer key={answer.label} {...props} answer={answer} />
                  ))}
                <More summary="Solution">
                  <Blocks blocks={response.kind === 'table' ? [response.table, ...solution] : solution} />
                </More>
              </div>
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
