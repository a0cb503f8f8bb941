import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { memo } from '../../core/memo.js';
import { marksFor, marksPhrase, questionDocument } from '../../paper/document/question-document.js';
import { ROUNDING_ADVICE } from '../../paper/document/sheet-document.js';
import { totalOf } from '../../core/marking/result.js';
import { codeOf } from '../../core/question/code.js';
import type { Question } from '../../core/question/question.js';
import { hasDraws } from '../../core/variants/trial.js';
import { checkAnswered, isFinished, marksOf, reveal, selfScore } from '../../student/practice/attempt.js';
import { latestOf } from '../../student/practice/contents.js';
import { nextProblem } from '../../student/practice/course.js';
import { problemNamed } from '../../student/practice/questions.js';
import type { Score } from '../../student/practice/saved.js';
import { scoredIn } from '../../student/practice/thresholds.js';
import { scoreText } from '../views/wording.js';
import { Explorer } from './explorer.js';
import { PartView, type Work } from './part.js';
import { Button, Facts, Title } from '../views/pieces.js';
import { go, type Props, WeakSpotButton } from './navigation.js';
import { linkTo } from './route.js';
import { Stem } from '../views/stem.js';

interface BodyProps extends Omit<Work, 'marks' | 'asked' | 'solved'> {
  /** Its place in a paper. */
  readonly number?: number;
  /** What follows its parts. */
  readonly footer?: (work: Work) => VNode;
}

/** The slider shows every count and metric, so it waits until nothing is left to be scored. */
function ExplorerCard({ work, number }: { readonly work: Work; readonly number?: number }): VNode | null {
  const { task, attempt, change } = work;
  if (attempt.solutions.length === 0 || scoredIn(task.question).length === 0) return null;
  const Heading = number === undefined ? 'h2' : 'h3';
  return (
    <div class="card explorer">
      <Heading>Move the threshold</Heading>
      {work.stage === 'handed-in' || isFinished(task.question, attempt) ? (
        <Explorer question={task.question} />
      ) : (
        <>
          <p>
            See the matrix, the metrics and the curves follow the threshold. This opens once you have tried
            every part.
          </p>
          <Button onClick={() => change((now) => reveal(task, now, task.question.parts))}>
            Open it now, with every solution
          </Button>
        </>
      )}
    </div>
  );
}

function Tally({ work, counted }: { readonly work: Work; readonly counted: Score | undefined }): VNode {
  const { task, attempt, marks, change } = work;
  const { question } = task;
  const standing = marks.filter(({ label, given }) => given === attempt.typed[label]);
  const now = {
    marks: totalOf(standing).valueOf() + selfScore(question, attempt).marks,
    outOf: marksFor(question).valueOf(),
  };
  return (
    <div class="tally">
      <p role="status">
        <strong>{scoreText(now)}</strong>
        <Facts items={[counted && `Counted in your progress: ${scoreText(counted)}, at the first try`]} />
      </p>
      <div class="actions">
        <Button onClick={() => change((latest) => checkAnswered(task, latest))}>Check all</Button>
        <Button look="quiet" onClick={() => change((latest) => reveal(task, latest, question.parts))}>
          Show every solution
        </Button>
      </div>
    </div>
  );
}

export function QuestionBody({ number, footer, ...given }: BodyProps): VNode {
  const { task, attempt, stage } = given;
  const { question } = task;
  const { asked, solved } = useMemo(
    () => ({
      asked: questionDocument(question, { number, solutions: false, withCode: false }),
      solved: memo(() => questionDocument(question, { number, solutions: true, withCode: false })),
    }),
    [question],
  );
  const marks = stage === 'exam' ? [] : marksOf(task, stage === 'practice' ? attempt.checked : attempt.typed);
  const work: Work = { ...given, marks, asked, solved };
  return (
    <>
      <div>
        {asked.stem.length > 0 && <Stem blocks={asked.stem} />}
        {asked.parts.map((document, index) => {
          const part = question.parts[index];
          return (
            part && (
              <PartView key={document.label} work={work} part={part} document={document} number={number} />
            )
          );
        })}
      </div>
      {stage !== 'exam' && <ExplorerCard work={work} number={number} />}
      {footer?.(work)}
    </>
  );
}

export function QuestionPage({ practice, question }: Props & { readonly question: Question }): VNode {
  const { problem } = question;
  const code = useMemo(() => codeOf(question), [question]);
  const { contents, units, history, finished } = practice;
  const offered = latestOf(contents.problems, problemNamed(contents, problem.id));
  const unit = units.find(({ problems }) => problems.includes(offered));
  const next = nextProblem(units, new Set([...finished, offered]), offered);
  const counted = history.find((done) => done.code === code && done.sitting === undefined)?.score;
  return (
    <>
      <p class="eyebrow">{unit && <a href={linkTo({ view: 'unit', name: unit.id })}>{unit.title}</a>}</p>
      <Title>{problem.title}</Title>
      <p class="facts">
        <Facts
          items={[marksPhrase(marksFor(question)), problem.minutes !== undefined && `${problem.minutes} min`]}
        />
        <code>{code}</code>
      </p>
      <QuestionBody
        task={{ question, credits: practice.creditsFor(code) }}
        attempt={practice.attempt(code)}
        stage="practice"
        change={(change) => practice.change(code, change)}
        unsaved={practice.saved.troubleWith(code)}
        footer={(work) => <Tally work={work} counted={counted} />}
      />
      <div class="actions end">
        <Button look="primary" onClick={() => go({ view: 'question', name: practice.deal(problem) })}>
          {hasDraws(problem) ? 'Try again with new numbers' : 'Try again'}
        </Button>
        {next && <Button onClick={() => go({ view: 'problem', name: next.id })}>Next problem</Button>}
        {history.length > 0 && <WeakSpotButton practice={practice} />}
      </div>
      <p class="aside">
        You can type a decimal, a fraction such as 2/3, a percentage, or your working. {ROUNDING_ADVICE}
      </p>
    </>
  );
}
