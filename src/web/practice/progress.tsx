import type { VNode } from 'preact';
import { counted } from '../../message/phrase.js';
import { offeredIn } from '../../practice/contents.js';
import {
  type Done,
  habitsOf,
  RECENT_QUESTIONS,
  standingInProblem,
  standingInTopic,
  weakSpot,
} from '../../practice/progress.js';
import { linkTo } from './route.js';
import { nameOf } from '../views/wording.js';
import { topicsOf } from './home.js';
import { Button, Facts, Meter, Title } from '../views/pieces.js';
import { go, type Props, WeakSpotButton } from './navigation.js';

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
                  <span class="name">{nameOf(topic)}</span>
                  <Facts items={[counted(questions, 'question')]} />
                </span>
                <Meter share={share} />
              </a>
            </li>
          ))}
      </ul>
      {untried.length > 0 && (
        <p class="aside">Not tried yet: {untried.map(({ topic }) => nameOf(topic)).join(', ')}.</p>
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
            {nameOf(mistake)}{' '}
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
          .map((done) => (
            <li key={done.code}>
              <a href={linkTo({ view: 'question', name: done.code })}>
                <span>
                  <span class="name">{done.problem.title}</span>
                  <Facts items={[done.code]} />
                </span>
                <Meter share={standingInProblem([done], done.problem)?.share ?? 0} />
              </a>
            </li>
          ))}
      </ul>
    </section>
  );
}

export function ProgressPage({ practice }: Props): VNode {
  const { history } = practice;
  const erase = (): void => {
    if (confirm('Erase your answers and progress for the problems on this page? This cannot be undone.'))
      practice.erase();
  };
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
      <div class="actions end">
        <Button look="quiet" onClick={erase}>
          Erase my progress
        </Button>
      </div>
    </>
  );
}
