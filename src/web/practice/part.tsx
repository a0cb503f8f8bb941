import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { numbersIn } from '../../paper/document/answer-form.js';
import type { PartDocument, QuestionDocument } from '../../paper/document/document.js';
import { blocksOf } from '../../paper/document/rich-text.js';
import { isProportion } from '../../core/working/is-proportion.js';
import type { Mark } from '../../core/marking/mark.js';
import { isProse } from '../../core/problem/contents.js';
import type { WrittenPartDefinition } from '../../core/problem/problem.js';
import type { Part } from '../../core/question/question.js';
import {
  beginSteps,
  check,
  pointsOf,
  reveal,
  selfScore,
  type Task,
  toggled,
} from '../../student/practice/attempt.js';
import type { Attempt } from '../../student/practice/saved.js';
import type { Trouble } from '../../student/storage/shelf.js';
import { bringIntoView } from '../views/in-view.js';
import { Unsaved } from '../views/unsaved.js';
import { scoreText } from '../views/wording.js';
import { Feedback } from '../views/feedback.js';
import { Blocks } from '../views/blocks.js';
import { Button } from '../views/pieces.js';
import { PartCard } from '../views/part.js';
import type { Entries } from '../views/response.js';
import { Steps } from './steps.js';

/** A question as the student has it now. */
export interface Work {
  readonly task: Task;
  readonly attempt: Attempt;
  /** For the answers as they were last checked, or handed in. */
  readonly marks: readonly Mark[];
  /** An exam has no help, and answers that are handed in cannot be changed. */
  readonly stage: 'practice' | 'exam' | 'handed-in';
  /** Why the latest answers are not saved, if they are not. */
  readonly unsaved: Trouble | undefined;
  readonly asked: QuestionDocument;
  /** The question with its hints and solutions, made when they are first wanted. */
  readonly solved: () => QuestionDocument;
  readonly change: (change: (attempt: Attempt) => Attempt) => void;
}

interface PartProps {
  readonly work: Work;
  readonly part: Part;
}

function SelfMarking({
  work,
  part,
  definition,
}: PartProps & { readonly definition: WrittenPartDefinition }): VNode {
  const { question } = work.task;
  const [model = [], explain = [], ...rubric] = useMemo(
    () =>
      [definition.model, definition.explain, ...definition.rubric].map((each) => blocksOf(each, question)),
    [question],
  );
  return (
    <>
      <Blocks blocks={model} />
      <fieldset class="options">
        <legend>Tick each point that your answer makes</legend>
        {pointsOf(part, question).map(({ label: point }, index) => (
          <label key={point}>
            <input
              type="checkbox"
              checked={work.attempt.ticks.includes(point)}
              onChange={() => work.change((now) => ({ ...now, ticks: toggled(now.ticks, point) }))}
            />
            {rubric[index] ? <Blocks blocks={rubric[index]} /> : 'It answers the question in full.'}
          </label>
        ))}
      </fieldset>
      <p class="facts" role="status">
        By your own marking: {scoreText(selfScore(question, work.attempt, [part]))}
      </p>
      <Blocks blocks={explain} />
    </>
  );
}

function Solution({ work, part }: PartProps): VNode {
  const { definition } = part;
  const solved = work.solved().parts.find(({ label }) => label === definition.label);
  const blocks = useMemo(
    () => [
      ...(solved?.response.kind === 'table' ? [solved.response.table] : []),
      ...(solved?.solution ?? []),
    ],
    [solved],
  );
  return (
    <div class="panel solution">
      <p class="eyebrow">{isProse(definition) ? 'Model answer' : 'Worked solution'}</p>
      {definition.type === 'written' && !definition.curve ? (
        <SelfMarking work={work} part={part} definition={definition} />
      ) : (
        <Blocks blocks={blocks} />
      )}
    </div>
  );
}

interface HelpProps extends PartProps {
  readonly show: (selector: string) => void;
  /** Any other help that is on offer. */
  readonly children?: ComponentChildren;
}

function Help({ work, part, show, children }: HelpProps): VNode {
  const { task, attempt, stage, change } = work;
  const { label, hint } = part.definition;
  const isWritten = isProse(part.definition);
  const [isHinted, isSolved] = [attempt.hints.includes(label), attempt.solutions.includes(label)];
  const hintBlocks = useMemo(() => blocksOf(isHinted ? hint : undefined, task.question), [isHinted]);
  const which = <span class="unseen"> for part {label}</span>;
  const toggleHint = (): void => {
    change((now) => ({ ...now, hints: toggled(now.hints, label) }));
    show('.hint');
  };
  const toggleSolution = (): void => {
    change((now) =>
      isSolved ? { ...now, solutions: toggled(now.solutions, label) } : reveal(task, now, [part]),
    );
    show('.solution');
  };
  return (
    <>
      <div class="actions">
        {!isWritten && stage === 'practice' && (
          <button class="primary">
            Check<span class="unseen"> part {label}</span>
          </button>
        )}
        {hint && (
          <Button look="quiet" expanded={isHinted} onClick={toggleHint}>
            Hint{which}
          </Button>
        )}
        {children}
        <Button look={isWritten ? undefined : 'quiet'} expanded={isSolved} onClick={toggleSolution}>
          {isWritten ? 'Model answer' : 'Solution'}
          {which}
        </Button>
      </div>
      <div aria-live="polite">
        {isHinted && (
          <div class="panel hint">
            <p class="eyebrow">Hint</p>
            <Blocks blocks={hintBlocks} />
          </div>
        )}
      </div>
    </>
  );
}

export function PartView({
  work,
  part,
  document,
  number,
}: PartProps & { readonly document: PartDocument; readonly number?: number }): VNode {
  const { task, attempt, stage, change } = work;
  const { label } = document;
  const proportions = useMemo(
    () => numbersIn(part).flatMap((each) => (isProportion(each.working) ? [each.label] : [])),
    [part],
  );
  // Checking the same answer twice must be announced twice.
  const [checks, setChecks] = useState(0);
  const feedback = useRef<HTMLDivElement>(null);
  const show = (selector: string): void =>
    bringIntoView(() => feedback.current?.parentElement?.querySelector(selector));
  const isOwn = (name: string): boolean => part.answers.some((answer) => answer.label === name);
  const isShown = (name: string): boolean =>
    stage === 'handed-in' ? !isProse(part.definition) : attempt.checked[name] === (attempt.typed[name] ?? '');
  const marks = work.marks.filter((mark) => isOwn(mark.label) && isShown(mark.label));
  const entries: Entries = {
    typed: attempt.typed,
    onType: (name, text) => change((now) => ({ ...now, typed: { ...now.typed, [name]: text } })),
    marks,
    proportions,
    isFixed: stage === 'handed-in',
  };
  const submit = (): void => {
    if (stage !== 'practice') return;
    setChecks(checks + 1);
    change((now) => check(task, now, [part]));
    show('.feedback');
  };
  const [isInSteps, setInSteps] = useState(false);
  const toggleSteps = (): void => {
    if (!isInSteps) change((now) => beginSteps(task, now, part));
    setInSteps(!isInSteps);
  };
  // A named mistake says what to mend. Any other wrong answer leaves the student with nothing to go on.
  const isStuck =
    !isInSteps && marks.some(({ verdict, mistake }) => verdict === 'incorrect' && mistake === undefined);
  const stepsButton = stage === 'practice' && numbersIn(part).length > 0 && (
    <Button look={isStuck ? undefined : 'quiet'} expanded={isInSteps} onClick={toggleSteps}>
      Work it in steps<span class="unseen"> for part {label}</span>
    </Button>
  );
  const fillIn = (name: string, text: string): void =>
    change((now) => check(task, { ...now, typed: { ...now.typed, [name]: text } }, [part]));
  return (
    <PartCard
      part={document}
      parts={work.asked.parts}
      entries={entries}
      heading={number === undefined ? 'h2' : 'h3'}
      onSubmit={submit}
    >
      {work.unsaved && Object.keys(attempt.typed).some(isOwn) && <Unsaved trouble={work.unsaved} />}
      {stage !== 'exam' && (
        <Help work={work} part={part} show={show}>
          {!isStuck && stepsButton}
        </Help>
      )}
      <div class="feedback" role="status" ref={feedback}>
        {marks.length > 0 && <Feedback key={checks} part={part} marks={marks} />}
      </div>
      {isStuck && stepsButton && (
        <div class="actions offer">
          {stepsButton} <span class="aside">to find where it went wrong</span>
        </div>
      )}
      {isInSteps && <Steps task={task} part={part} typed={attempt.typed} onSolved={fillIn} />}
      {stage !== 'exam' && attempt.solutions.includes(label) && <Solution work={work} part={part} />}
    </PartCard>
  );
}
