import type { RenderableProps, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../core/message/phrase.js';
import { selfScore, sumOfScores } from '../../student/practice/attempt.js';
import type { Practice } from '../../student/practice/practice.js';
import { problemIdOf } from '../../student/practice/questions.js';
import type { SittingQuestion, Sitting } from '../../student/practice/saved.js';
import { chosenIn, isHandedIn, resultOf, scriptScore, sittingName } from '../../student/practice/sitting.js';
import { answersOf } from '../../core/question/question.js';
import { Button, Facts, Meter } from '../views/pieces.js';
import { clockText, nameOf, scoreText } from '../views/wording.js';
import { go, type Props } from './navigation.js';
import { howHandedIn } from './paper-list.js';
import { QuestionBody } from './question.js';

type SittingProps = Props & { readonly sitting: Sitting };
type InPaperProps = SittingProps & { readonly sat: SittingQuestion; readonly index: number };

const WARNING_MINUTES = 5;

function titleOf(practice: Practice, code: string): string {
  const id = problemIdOf(code);
  return practice.contents.problems.find((problem) => problem.id === id)?.title ?? nameOf(id);
}

export function Clock({ practice, sitting }: SittingProps): VNode {
  const [, tick] = useState(0);
  const now = practice.surroundings.now();
  const left = (sitting.deadline ?? Infinity) - now;
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);

  const filled = chosenIn(sitting).flatMap(({ code, attempt }) => {
    const task = practice.taskIn(sitting, code);
    return task ? answersOf(task.question).map(({ label }) => Boolean(attempt.typed[label]?.trim())) : [];
  });
  const empty = filled.filter((isFilled) => !isFilled).length;
  const handIn = (): void => {
    const blanks = empty > 0 ? `with ${counted(empty, 'answer')} left empty` : 'now';
    if (confirm(`Hand in ${blanks}? You cannot change your answers afterwards.`)) practice.handIn(sitting);
  };
  const isLate = left <= WARNING_MINUTES * 60_000;
  return (
    <div class="clock">
      <span role="timer" class={isLate ? 'wrong' : undefined}>
        <strong>{clockText(sitting.deadline ? left : now - sitting.started)}</strong>{' '}
        {sitting.deadline ? 'left' : 'so far'}
      </span>
      <span class="unseen" role="status">
        {isLate && `Under ${WARNING_MINUTES} minutes are left.`}
      </span>
      <Facts items={[`${filled.length - empty} of ${filled.length} answered`]} />
      <Button look="primary" onClick={handIn}>
        Hand in
      </Button>
    </div>
  );
}

export function Result({ practice, sitting, children }: RenderableProps<SittingProps>): VNode {
  const chosen = chosenIn(sitting);
  const written = sumOfScores(
    chosen.flatMap(({ code, attempt }) => {
      const task = practice.taskIn(sitting, code);
      return task ? selfScore(task.question, attempt) : [];
    }),
  );
  return (
    <div class="card result">
      <p class="score">{scoreText(resultOf(sitting))}</p>
      <p>
        {howHandedIn(sitting)}, so these answers are fixed.{' '}
        {sitting.answerAny !== undefined &&
          `The total is of your best ${counted(sitting.answerAny, 'question')}. `}
        {written.outOf > 0 &&
          `Written parts are extra, and you mark them yourself below: ${scoreText(written)} so far.`}
      </p>
      <ol>
        {sitting.questions.map((sat, index) => {
          const { code, score } = sat;
          const isChosen = chosen.includes(sat);
          return (
            score?.outOf !== 0 && (
              <li>
                <span>
                  {index + 1}. {titleOf(practice, code)}
                </span>
                {score && isChosen ? (
                  <Meter share={score.marks / score.outOf} />
                ) : (
                  <Facts items={[isChosen ? 'Left out' : 'Not chosen']} />
                )}
              </li>
            )
          );
        })}
      </ol>
      {children}
    </div>
  );
}

function ChangedQuestion({ attempt, score }: SittingQuestion): VNode {
  const answers = Object.entries(attempt.typed).filter(([, text]) => text.trim());
  return (
    <div class="card changed">
      <p>
        This problem has been changed or removed since you began, so the page can no longer show your numbers.{' '}
        {score ? `It earned ${scoreText(score)}, which stands.` : 'It is left out of your total.'}
      </p>
      {answers.map(([label, text]) => (
        <p>
          <strong>Your answer to {label}:</strong> {text}
        </p>
      ))}
    </div>
  );
}

function QuestionInPaper({ practice, sitting, sat, index }: InPaperProps): VNode {
  const { code, attempt, score } = sat;
  const task = practice.taskIn(sitting, code);
  const tryAgain = (): void => {
    practice.wipe(code);
    go({ view: 'question', name: code });
  };
  return (
    <section class="in-paper">
      <h2>
        {index + 1}. {titleOf(practice, code)}
      </h2>
      {task ? (
        <QuestionBody
          task={task}
          attempt={attempt}
          stage={isHandedIn(sitting) ? 'handed-in' : 'exam'}
          change={(change) => practice.changeIn(sitting, index, change)}
          unsaved={practice.saved.troubleWith(sittingName(sitting))}
          number={index + 1}
        />
      ) : (
        <ChangedQuestion {...sat} />
      )}
      {task && score && (
        <div class="tally">
          <p>
            <strong>{score.outOf > 0 && scoreText(score)}</strong>
            {scriptScore(task, attempt.typed).marks !== score.marks && (
              <Facts
                items={['That is its mark as handed in. The answers or the marking have changed since.']}
              />
            )}
          </p>
          <div class="actions">
            <Button onClick={tryAgain}>
              Try it again<span class="unseen">: question {index + 1}</span>
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}

export function Questions({ practice, sitting }: SittingProps): VNode {
  const changed = sitting.questions.filter(({ code }) => !practice.taskIn(sitting, code)).length;
  return (
    <>
      {changed > 0 && (
        <p class="notice">
          This page has changed since you began, and can no longer set {counted(changed, 'question')} of this
          paper. All your answers are kept.
        </p>
      )}
      {sitting.questions.map((sat, index) => (
        <QuestionInPaper
          key={`${sitting.started} ${index}`}
          practice={practice}
          sitting={sitting}
          sat={sat}
          index={index}
        />
      ))}
    </>
  );
}
