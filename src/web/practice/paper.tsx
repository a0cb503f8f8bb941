import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { paragraph, text } from '../../document/blocks.js';
import { parseBlocks } from '../../document/markdown.js';
import { ROUNDING_ADVICE, timePhrase } from '../../document/sheet-document.js';
import { InputError } from '../../message/input-error.js';
import { counted, quoted } from '../../message/phrase.js';
import { answersOf } from '../../question/question.js';
import { selfScore, sumOfScores } from '../../practice/attempt.js';
import type { PagePaper } from '../../practice/contents.js';
import type { Score, Sitting } from '../../practice/saved.js';
import { clockText, scoreText } from '../views/wording.js';
import { Blocks } from '../views/blocks.js';
import { Button, Facts, Meter, Title } from '../views/pieces.js';
import type { Props } from './navigation.js';
import { QuestionBody } from './question.js';

type PaperProps = Props & { readonly paper: PagePaper };
type SittingProps = PaperProps & { readonly sitting: Sitting };

export const lengthOf = (paper: PagePaper): string =>
  counted(
    paper.questions.reduce((sum, { pick }) => sum + pick, 0),
    'question',
  );

const ALLOWANCES = [1, 1.25, 1.5, 2] as const;
const WARNING_MINUTES = 5;

function Start({ practice, paper, label }: PaperProps & { readonly label: string }): VNode {
  const { minutes } = paper;
  const [allowed, setAllowed] = useState(minutes);
  return (
    <div class="actions">
      {minutes !== undefined && (
        <select
          aria-label="Time allowed"
          onChange={({ currentTarget }) => setAllowed(Number(currentTarget.value) || undefined)}
        >
          {ALLOWANCES.map((factor) => (
            <option value={minutes * factor}>
              {factor === 1 ? timePhrase(minutes) : `${(factor - 1) * 100}% extra time`}
            </option>
          ))}
          <option value="">No time limit</option>
        </select>
      )}
      <Button look="primary" onClick={() => practice.start(paper, allowed)}>
        {label}
      </Button>
    </div>
  );
}

function Clock({ practice, paper, sitting }: SittingProps): VNode {
  const [, tick] = useState(0);
  const now = practice.surroundings.now();
  const left = (sitting.deadline ?? Infinity) - now;
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (left <= 0) practice.handIn(paper, sitting);
  }, [left <= 0]);

  const filled = practice.questionsIn(sitting).flatMap((question, index) => {
    const { typed } = practice.attempt(sitting.codes[index] ?? '');
    return answersOf(question).map(({ label }) => Boolean(typed[label]?.trim()));
  });
  const empty = filled.filter((isFilled) => !isFilled).length;
  const handIn = (): void => {
    if (empty === 0 || confirm(`Hand in with ${counted(empty, 'answer')} left empty?`))
      practice.handIn(paper, sitting);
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

function Result({
  practice,
  paper,
  sitting,
  result,
}: SittingProps & { readonly result: readonly Score[] }): VNode {
  const questions = practice.questionsIn(sitting);
  const written = sumOfScores(
    questions.map((each, index) => selfScore(each.parts, practice.attempt(sitting.codes[index] ?? ''))),
  );
  return (
    <div class="card result">
      <p class="score">{scoreText(sumOfScores(result))}</p>
      {written.outOf > 0 && (
        <p>Written parts are extra, and you mark them yourself below: {scoreText(written)} so far.</p>
      )}
      <ol>
        {result.map(
          (score, index) =>
            score.outOf > 0 && (
              <li>
                <span>
                  {index + 1}. {questions[index]?.problem.title}
                </span>
                <Meter share={score.marks / score.outOf} />
              </li>
            ),
        )}
      </ol>
      <Start practice={practice} paper={paper} label="Sit it again with new numbers" />
    </div>
  );
}

export function PaperPage({ practice, id }: Props & { readonly id: string }): VNode {
  const paper = practice.contents.papers.find((each) => each.id === id);
  if (!paper) throw new InputError(`this page has no paper ${quoted(id)}`);
  const instructions = useMemo(
    () => [...parseBlocks(paper.instructions ?? ''), paragraph(text(ROUNDING_ADVICE))],
    [paper],
  );
  const sitting = practice.sittingOf(paper);
  const result = sitting?.result;
  const time = paper.minutes !== undefined && timePhrase(paper.minutes);
  return (
    <>
      <Title key={sitting?.started}>{result ? `${paper.title}: your result` : paper.title}</Title>
      <Facts items={[paper.course, time, lengthOf(paper)]} />
      {result ? (
        <Result practice={practice} paper={paper} sitting={sitting} result={result} />
      ) : (
        <Blocks blocks={instructions} />
      )}
      {!sitting && (
        <div class="card">
          <p>
            There are no hints or checks until you hand in. The clock keeps running if you leave the page, and
            the paper is handed in for you when time is up.
          </p>
          <Start practice={practice} paper={paper} label="Start the paper" />
        </div>
      )}
      {sitting && !result && <Clock practice={practice} paper={paper} sitting={sitting} />}
      {sitting &&
        practice.questionsIn(sitting).map((question, index) => (
          <section class="in-paper" key={`${index} ${sitting.codes[index]}`}>
            <h2>
              {index + 1}. {question.problem.title}
            </h2>
            <QuestionBody
              practice={practice}
              question={question}
              credits={paper.credits}
              number={index + 1}
              isExam={!result}
            />
          </section>
        ))}
    </>
  );
}
