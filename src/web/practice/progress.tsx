import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/message/phrase.js';
import { habitsOf, RECENT_QUESTIONS } from '../../student/practice/progress.js';
import { DAYS_TO_MEND, type SkillStanding } from '../../student/practice/skills.js';
import { Button, Facts, Meter, Title } from '../views/pieces.js';
import { go, type Props, Row, skillName, topicName, WeakSpotButton } from './navigation.js';
import { linkTo } from './route.js';

function stateOf({ isDue, isWeak, daysRight }: SkillStanding): string {
  if (isDue) return daysRight > 0 ? 'Get it right again today' : 'Needs practice';
  return isWeak ? 'Right today: it comes back another day' : `Right on ${counted(daysRight, 'day')}`;
}

function SkillRow({ practice, standing }: Props & { readonly standing: SkillStanding }): VNode {
  const { skill, tries, share } = standing;
  const practise = (event: Event): void => {
    event.preventDefault();
    const code = practice.dealFor(standing);
    go(code ? { view: 'question', name: code } : last);
  };
  const last = { view: 'problem', name: tries.at(-1)?.problem.id ?? '' } as const;
  return (
    <li>
      <a href={linkTo(last)} onClick={practise}>
        <span>
          <span class="name">{skillName(practice, skill)}</span>
          <Facts items={[counted(tries.length, 'question'), stateOf(standing)]} />
        </span>
        <Meter share={share} />
      </a>
    </li>
  );
}

function Skills({ practice }: Props): VNode | null {
  const { skills } = practice;
  if (skills.length === 0) return null;
  return (
    <section>
      <h2>By skill</h2>
      <p class="aside">
        The marks that you earned with no help, in your last {RECENT_QUESTIONS} questions on each. A weak
        skill comes back until it is right on {DAYS_TO_MEND} different days.
      </p>
      <ul class="list">
        {skills.map((standing) => (
          <SkillRow key={standing.skill.id} practice={practice} standing={standing} />
        ))}
      </ul>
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
          <Skills practice={practice} />
          <Habits practice={practice} />
          <Latest practice={practice} />
        </>
      )}
      <Erase practice={practice} />
    </>
  );
}
