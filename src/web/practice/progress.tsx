import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../message/phrase.js';
import { offeredIn } from '../../practice/contents.js';
import { type Done, habitsOf, RECENT_QUESTIONS, standingInTopic, weakSpot } from '../../practice/progress.js';
import { linkTo } from './route.js';
import { topicsOf } from './home.js';
import { Button, Facts, Meter, Title } from '../views/pieces.js';
import { go, type Props, topicName, WeakSpotButton } from './navigation.js';

type HistoryProps = Props & { readonly history: readonly Done[] };

function Topics({ practice, history }: HistoryProps): VNode | null {
  const problems = offeredIn(practice.contents);
  const topics = topicsOf(problems).map((topic) => ({ topic, standing: standingInTopic(history, topic) }));
  const tried = topics.flatMap(({ topic, standing }) => (standing ? [{ topic, ...standing }] : []));
  const untried = topics.filter(({ standing }) => !standing);
  if (tried.length === 0) return null;
  return (
    <section>
      <h2>By topic</h2>
      <p class="aside">
        First-try marks on your last {RECENT_QUESTIONS} questions in each topic, weakest first.
      </p>
      <ul class="list">
        {tried
          .sort((a, b) => a.share - b.share)
          .map(({ topic, questions, share }) => (
            <li key={topic}>
              <a
                href={linkTo({
                  view: 'problem',
                  name:
                    weakSpot(
                      problems.filter((each) => each.topics.includes(topic)),
                      history,
                    )?.id ?? '',
                })}
              >
                <span>
                  <span class="name">{topicName(practice, topic)}</span>
                  <Facts items={[counted(questions, 'question')]} />
                </span>
                <Meter share={share} />
              </a>
            </li>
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

function Habits({ practice, history }: HistoryProps): VNode {
  const habits = habitsOf(history);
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

function Latest({ history }: Pick<HistoryProps, 'history'>): VNode {
  return (
    <section>
      <h2>Latest questions</h2>
      <ul class="list">
        {history
          .slice(-LATEST)
          .reverse()
          .map(({ code, problem, score, sitting }) => (
            <li>
              <a
                href={linkTo(sitting ? { view: 'sitting', name: sitting } : { view: 'question', name: code })}
              >
                <span>
                  <span class="name">{problem.title}</span>
                  <Facts items={[sitting ? 'In a timed paper' : code]} />
                </span>
                <Meter share={score.marks / score.outOf} />
              </a>
            </li>
          ))}
      </ul>
    </section>
  );
}

function Erase({ practice, history }: HistoryProps): VNode {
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
          <Topics practice={practice} history={history} />
          <Habits practice={practice} history={history} />
          <Latest history={history} />
        </>
      )}
      <Erase practice={practice} history={history} />
    </>
  );
}
