import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Mark } from '../../core/marking/mark.js';
import { listed } from '../../core/message/phrase.js';
import { keyOf } from '../../core/question/key.js';
import type { Part } from '../../core/question/question.js';
import type { Lesson, TutorStep } from '../../core/tutor/lesson.js';
import { isRight, isWrong, markStep } from '../../core/tutor/mark-step.js';
import { partingOf } from '../../core/tutor/parting.js';
import { blocksInTerms } from '../../paper/document/in-terms.js';
import { blocksOf } from '../../paper/document/rich-text.js';
import { marksOf, type Task } from '../../student/practice/attempt.js';
import { lessonsIn, passedOverIn, setOut } from '../../student/practice/lessons.js';
import type { Attempt } from '../../student/practice/saved.js';
import { Blocks } from '../views/blocks.js';
import { remarkOf, VERDICTS } from '../views/feedback.js';
import { bringIntoView } from '../views/in-view.js';
import { Button } from '../views/pieces.js';
import { ResponseView } from '../views/response.js';
import { stepDocument, workedBlocks, workingOf } from './step-blocks.js';

/** How a step ended. */
interface Done {
  /** The first number that was given for each box. */
  readonly firstTry: readonly Mark[];
  /** The right answers that the student gave; undefined if they asked to be shown. */
  readonly right?: readonly Mark[];
}

interface StepProps {
  readonly lesson: Lesson;
  readonly step: TutorStep;
}

/** Boxes that earned the same words share one line. */
function Remarks({ marks, isTable }: { readonly marks: readonly Mark[]; readonly isTable: boolean }): VNode {
  const alike = new Map<string, Mark[]>();
  for (const mark of marks) alike.set(mark.feedback, [...(alike.get(mark.feedback) ?? []), mark]);
  return (
    <div class="remarks">
      {[...alike.values()].map(
        ([mark, ...others]) =>
          mark && (
            <p class={VERDICTS[mark.verdict].tone}>
              {isTable &&
                `${listed(
                  [mark, ...others].map(({ label }) => label),
                  'and',
                )}: `}
              <strong>{VERDICTS[mark.verdict].words}.</strong> {remarkOf(mark)}
            </p>
          ),
      )}
    </div>
  );
}

function Asking({ lesson, step, onDone }: StepProps & { readonly onDone: (done: Done) => void }): VNode {
  const promptId = useId();
  const box = useRef<HTMLDivElement>(null);
  const document = useMemo(() => stepDocument(step, lesson.terms), [step]);
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const [tries, setTries] = useState<readonly (readonly Mark[])[]>([]);
  useLayoutEffect(() => {
    box.current?.querySelector('input')?.focus({ preventScroll: true });
    bringIntoView(() => box.current);
  }, []);
  const firstOf = (all: typeof tries): Mark[] =>
    step.boxes.flatMap(
      ({ answer }) =>
        all.flat().find((mark) => mark.label === answer.label && (isRight(mark) || isWrong(mark))) ?? [],
    );
  const check = (): void => {
    const marks = markStep(lesson, lesson.steps.indexOf(step), (label) => typed.get(label));
    if (marks.every(isRight)) onDone({ firstTry: firstOf([...tries, marks]), right: marks });
    else setTries([...tries, marks]);
  };
  // The steps are inside the part's form, which Enter must not submit.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const empty = [...(box.current?.querySelectorAll('input') ?? [])].find(
      (input) => input.value === '' && input !== event.target,
    );
    if (empty) empty.focus();
    else check();
  };
  const latest = tries.at(-1) ?? [];
  const marks = latest.filter(({ label, given }) => given === (typed.get(label) ?? ''));
  const help = useMemo(() => blocksInTerms(setOut(step, latest).map(workingOf), lesson.terms), [tries]);
  const entries = {
    typed: Object.fromEntries(typed),
    onType: (label: string, text: string) => setTyped((now) => new Map(now).set(label, text)),
    marks,
  };
  return (
    <div class="asking" ref={box} onKeyDown={onKeyDown}>
      <div id={promptId}>
        <Blocks blocks={document.prompt} />
        <p class="form">{document.form}</p>
      </div>
      <ResponseView part={document} entries={entries} promptId={promptId} />
      <div role="status">
        <Remarks
          key={tries.length}
          marks={marks.filter((mark) => !isRight(mark))}
          isTable={step.boxes.length > 1}
        />
        {tries.filter((each) => each.some(isWrong)).length > 1 && <Blocks blocks={help} />}
      </div>
      <div class="actions">
        <Button look="primary" onClick={check}>
          Check step
        </Button>
        <Button look="quiet" onClick={() => onDone({ firstTry: firstOf(tries) })}>
          Show this step
        </Button>
      </div>
    </div>
  );
}

function Worked({ lesson, step }: StepProps): VNode {
  return <Blocks blocks={useMemo(() => blocksInTerms(workedBlocks(step), lesson.terms), [step])} />;
}

interface LessonProps {
  readonly lesson: Lesson;
  /** The mark for what the student had typed before the steps began. */
  readonly first: Mark | undefined;
  /** With the answer as the student typed it, unless they were shown it. */
  readonly onEnd: (typed: string | undefined) => void;
}

function Ending({
  lesson,
  first,
  done,
}: Omit<LessonProps, 'onEnd'> & { readonly done: readonly Done[] }): VNode {
  const { answer } = lesson;
  const parting = useMemo(
    () =>
      partingOf(
        lesson,
        first,
        done.map(({ firstTry }) => firstTry),
      ),
    [],
  );
  const box = useRef<HTMLDivElement>(null);
  // The input that had the focus has gone.
  useLayoutEffect(() => box.current?.focus(), []);
  return (
    <div class="ending" ref={box} tabIndex={-1}>
      <p>
        <strong>
          The answer to ({answer.label}) is {keyOf(answer)}
          {answer.unit && ` ${answer.unit}`}.
        </strong>
      </p>
      {parting && <p class="parting">{parting}</p>}
    </div>
  );
}

function LessonView({ lesson, first, onEnd }: LessonProps): VNode {
  const { steps, answer, part } = lesson;
  const [done, setDone] = useState<readonly Done[]>([]);
  const passedOver = useMemo(() => passedOverIn(lesson), [lesson]);
  const finish = (ended: Done): void => {
    setDone([...done, ended]);
    if (done.length === steps.length - 1) onEnd(ended.right?.[0]?.given);
  };
  return (
    <div class="lesson" data-answer={answer.label}>
      {passedOver && <p class="aside">{passedOver}</p>}
      <ol>
        {steps.slice(0, done.length + 1).map((step, index) => (
          <li key={index}>
            <p class={done[index]?.right ? 'eyebrow right' : 'eyebrow'}>
              {part.answers.length > 1 && `Entry ${answer.label}, `}Step {index + 1} of {steps.length}
            </p>
            {done[index] ? (
              <Worked lesson={lesson} step={step} />
            ) : (
              <Asking lesson={lesson} step={step} onDone={finish} />
            )}
          </li>
        ))}
      </ol>
      {done.length === steps.length && <Ending lesson={lesson} first={first} done={done} />}
    </div>
  );
}

interface StepsProps {
  readonly task: Task;
  readonly part: Part;
  readonly typed: Attempt['typed'];
  /** Called with an answer that the student has reached. */
  readonly onSolved: (label: string, typed: string) => void;
}

/** A part worked in steps, one answer after another. They are planned once, from the answers as they then stood. */
export function Steps({ task, part, typed, onSolved }: StepsProps): VNode {
  const [marks] = useState(() => marksOf(task, typed));
  const [lessons] = useState(() => lessonsIn(task.question, part, marks));
  const [method] = useState(() => blocksOf(part.definition.method, task.question));
  // An author writes a working of their own where the formula's would not explain the answer.
  const [working] = useState(() => blocksOf(part.definition.working, task.question));
  const [ended, setEnded] = useState(0);
  return (
    <div class="panel steps">
      <p class="eyebrow">In steps</p>
      <Blocks blocks={method} />
      {lessons.slice(0, ended + 1).map((lesson) => {
        const { label } = lesson.answer;
        const end = (text: string | undefined): void => {
          setEnded(ended + 1);
          if (text !== undefined) onSolved(label, text);
        };
        return (
          <LessonView
            key={label}
            lesson={lesson}
            first={marks.find((mark) => mark.label === label)}
            onEnd={end}
          />
        );
      })}
      {ended === lessons.length && <Blocks blocks={working} />}
    </div>
  );
}
