import type { VNode } from 'preact';
import { timePhrase } from '../../document/sheet-document.js';
import { counted } from '../../message/phrase.js';
import { offeredIn } from '../../practice/contents.js';
import type { Problem } from '../../problem/problem.js';
import { sumOfScores } from '../../practice/attempt.js';
import { type Done, standingInProblem } from '../../practice/progress.js';
import { linkTo } from './route.js';
import { nameOf, scoreText } from '../views/wording.js';
import { CodeForm } from './code-form.js';
import { lengthOf } from './paper.js';
import { Facts, Meter, Title } from '../views/pieces.js';
import { type Props, WeakSpotButton } from './navigation.js';

const LEVELS = [
  [1, 'Introductory'],
  [2, 'Standard'],
  [3, 'Challenging'],
  [undefined, 'Any level'],
] as const;

export function topicsOf(problems: readonly Problem[]): string[] {
  return [...new Set(problems.flatMap((problem) => problem.topics))].sort();
}

function ProblemRow({
  problem,
  history,
}: {
  readonly problem: Problem;
  readonly history: readonly Done[];
}): VNode {
  const standing = standingInProblem(history, problem);
  const time = problem.minutes !== undefined && `${problem.minutes} min`;
  return (
    <li>
      <a href={linkTo({ view: 'problem', name: problem.id })}>
        <span>
          <span class="name">{problem.title}</span>
          <Facts items={[time, problem.topics.map(nameOf).join(', ')]} />
        </span>
        {standing && <Meter share={standing.share} />}
      </a>
    </li>
  );
}

function Papers({ practice }: Props): VNode {
  return (
    <section>
      <h2>Timed papers</h2>
      <ul class="list">
        {practice.contents.papers.map((paper) => {
          const sitting = practice.sittingOf(paper);
          const last = sitting?.result && `last time ${scoreText(sumOfScores(sitting.result))}`;
          const time = paper.minutes !== undefined && timePhrase(paper.minutes);
          return (
            <li key={paper.id}>
              <a href={linkTo({ view: 'paper', name: paper.id })}>
                <span>
                  <span class="name">{paper.title}</span>
                  <Facts items={[time, lengthOf(paper), last]} />
                </span>
                {sitting && !sitting.result && <span class="badge">In progress</span>}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Home({ practice, topic }: Props & { readonly topic?: string }): VNode {
  const { contents, history } = practice;
  const offered = offeredIn(contents);
  const topics = topicsOf(offered);
  const chosen = topics.find((each) => each === topic);
  const shown = offered
    .filter((problem) => chosen === undefined || problem.topics.includes(chosen))
    .sort((a, b) => a.title.localeCompare(b.title));
  return (
    <>
      <Title>{contents.title}</Title>
      <p class="lead">Check the answers on your sheet, or practise with new numbers as often as you like.</p>
      <div class="ways">
        <CodeForm practice={practice} />
        <div class="card">
          <strong>{history.length > 0 ? 'Keep going' : 'No sheet?'}</strong>
          <p>
            {history.length > 0
              ? `You have tried ${counted(history.length, 'question')}.`
              : 'Let the page choose for you.'}
          </p>
          <WeakSpotButton practice={practice} />
        </div>
      </div>
      {contents.papers.length > 0 && <Papers practice={practice} />}
      <section>
        <h2>Problems</h2>
        {topics.length > 1 && (
          <nav class="chips" aria-label="Topics">
            {[undefined, ...topics].map((name) => (
              <a
                href={linkTo(name === undefined ? { view: 'home' } : { view: 'topic', name })}
                aria-current={name === chosen}
              >
                {name === undefined ? 'All topics' : nameOf(name)}
              </a>
            ))}
          </nav>
        )}
        <p class="unseen" role="status">
          {counted(shown.length, 'problem')}
        </p>
        {LEVELS.map(([difficulty, level]) => {
          const problems = shown.filter((problem) => problem.difficulty === difficulty);
          return (
            problems.length > 0 && (
              <div key={level}>
                <h3 class="eyebrow">{level}</h3>
                <ul class="list">
                  {problems.map((problem) => (
                    <ProblemRow key={problem.id} problem={problem} history={history} />
                  ))}
                </ul>
              </div>
            )
          );
        })}
      </section>
    </>
  );
}
