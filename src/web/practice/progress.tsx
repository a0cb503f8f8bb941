import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/message/phrase.js';
import { offeredIn } from '../../student/practice/contents.js';
import { habitsOf, RECENT_QUESTIONS, standingInTopic, weakSpot } from '../../student/practice/progress.js';
import type { Problem } from '../../core/problem/problem.js';
import { topicsOf } from './home.js';
import { Button, Meter, Title } from '../views/pieces.js';
import { go, type Props, Row, topicName, WeakSpotButton } from './navigation.js';

function Topics({ practice }: Props): VNode | null {
  const { history } = practice;
  const problems = offeredIn(practice.contents);
  const topics = topicsOf(problems).map((topic) => ({ topic, standing: standingInTopic(history, topic) }));
  const tried = topics
    .flatMap(({ topic, standing }) => (standing ? [{ topic, ...standing }] : []))
    .sort((a, b) => a.share - b.share);
  const untried = topics.filter(({ standing }) => !standing);
  const weakestIn = (topic: string): Problem | undefined =>
    weakSpot(
      problems.filter((each) => each.topics.includes(topic)),
      history,
    );
  if (tried.length === 0) return null;
  return (
    <section>
      <h2>By topic</h2>
      <p class="aside">
        First-try marks on your last {RECENT_QUESTIONS} questions in each topic, weakest first.
      </p>
      <ul class="list">
        {tried.map(({ topic, questions, share }) => (
          <Row
            key={topic}
            route={{ view: 'problem', name: weakestIn(topic)?.id ?? '' }}
            name={topicName(practice, topic)}
            facts={[counted(questions, 'question')]}
          >
            <Meter share={share} />
          </Row>
        ))}
      </ul>
      {untried.length > 0 && (
        <p class="aside">
          Not tried yet: {untried.map(({ topic }) => topicName(practice, topic)).join(', ')}.
        </p>
      )}
    </section>
  );
}

function Habits({ practice }: Props): VNode {
  const habits = habitsOf(practice.history);
  return (
    <section>
      <h2>Mistakes to watch</h2>
      {habits.length === 0 && <p class="aside">None of your recent answers fits a common mistake.</p>}
      {habits.map(({ mistake, times, feedback, problem }) => (
        <div class="card habit" key={mistake}>
          <h3>
            {topicName(practice, mistake)}{' '}
            <span class={times > 1 ? 'badge wrong' : 'badge'}>{times > 1 ? `${times} times` : 'once'}</span>
          </h3>
          <p>{feedback}</p>
          <Button look="quiet" onClick={() => go({ view: 'question', name: practice.deal(problem) })}>
            Try again: {problem.title}
          </Button>
        </div>
      ))}
    </section>
  );
}

const LATEST = 8;

function Latest({ practice }: Props): VNode {
  const latest = practice.history.slice(-LATEST).reverse();
  return (
    <section>
      <h2>Latest questions</h2>
      <ul class="list">
        {latest.map(({ code, problem, score, sitting }) => (
          <Row
            route={sitting ? { view: 'sitting', name: sitting } : { view: 'question', name: code }}
            name={problem.title}
            facts={[sitting ? 'In a timed paper' : code]}
          >
            <Meter share={score.marks / score.outOf} />
          </Row>
        ))}
      </ul>
    </section>
  );
}

function Erase({ practice }: Props): VNode {
  const { history } = practice;
  const [isErased, setErased] = useState(false);
  const erase = (): void => {
    if (!confirm('Erase the answers and papers that you did on this page? This cannot be undone.')) return;
    practice.erase();
    setErased(true);
  };
  const eraseShared = (): void => {
    if (
      confirm('Erase them from the other pages too, with any paper that they are in? This cannot be undone.')
    )
      practice.eraseShared();
  };
  const isLeft = isErased && history.length > 0;
  return (
    <>
      <div class="actions end">
        <Button look="quiet" onClick={isLeft ? eraseShared : erase}>
          {isLeft ? 'Erase the rest too' : 'Erase my progress'}
        </Button>
      </div>
      <p class="aside" role="status">
        {isErased && 'This page’s work is erased. '}
        {isLeft && `What is left was done on other practice pages: ${counted(history.length, 'question')}.`}
      </p>
    </>
  );
}

export function ProgressPage({ practice }: Props): VNode {
  const { history } = practice;
  return (
    <>
      <Title>Your progress</Title>
      <p class="lead">
        {history.length > 0
          ? `You have tried ${counted(history.length, 'question')}.`
          : 'Nothing is marked yet.'}{' '}
        Only your first try at each answer counts, and only if it comes before the solution.
      </p>
      <div class="actions">
        <WeakSpotButton practice={practice} look="primary" />
      </div>
      {history.length > 0 && (
        <>
          <Topics practice={practice} />
          <Habits practice={practice} />
          <Latest practice={practice} />
        </>
      )}
      <Erase practice={practice} />
    </>
  );
}
