import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../core/message/input-error.js';
import { listedBriefly, quoted } from '../../core/message/phrase.js';
import { nextProblem, type Unit } from '../../student/practice/course.js';
import { reminderOf } from '../../student/practice/reminder.js';
import { Blocks } from '../views/blocks.js';
import { Bar, Button, Facts, Title } from '../views/pieces.js';
import { go, type Props, skillName, topicName, WeakSpotButton } from './navigation.js';
import { factsOf, ProblemList } from './problem-list.js';
import { linkTo } from './route.js';

type UnitProps = Props & { readonly unit: Unit };

function UnitProgress({ practice, unit }: UnitProps): VNode {
  const { finished } = practice;
  const done = unit.problems.filter((problem) => finished.has(problem)).length;
  return (
    <span class={done === unit.problems.length ? 'unit-progress right' : 'unit-progress'}>
      <Bar share={done / unit.problems.length} />
      {done} of {unit.problems.length} finished
    </span>
  );
}

function Reminder({ practice, unit }: UnitProps): VNode {
  const blocks = useMemo(() => reminderOf(unit.definitions, practice.contents.conventions), [unit]);
  return <Blocks blocks={blocks} />;
}

/** It needs every past question to be drawn again, so it follows the first paint. */
function DueSkills({ practice }: Props): VNode | null {
  const [names, setNames] = useState<readonly string[]>([]);
  useEffect(() => {
    setNames(practice.skills.flatMap(({ skill, isDue }) => (isDue ? skillName(practice, skill) : [])));
  }, [practice.history.length]);
  if (names.length === 0) return null;
  return (
    <p class="due">
      <Facts items={[`To go over today: ${listedBriefly(names)}.`]} />
      <WeakSpotButton practice={practice} />
    </p>
  );
}

/** Where to go on: in the unit last practised, or the first after it that has something left. */
export function NextCard({ practice }: Props): VNode {
  const { units, finished, history } = practice;
  const last = history.findLast(({ sitting }) => sitting === undefined)?.problem;
  const from = units.find(({ problems }) => problems.some((each) => each === last))?.problems[0];
  const next = nextProblem(units, finished, from);
  return (
    <div class="card next">
      {next ? (
        <>
          <p class="eyebrow">{history.length > 0 ? 'Next problem' : 'New here?'}</p>
          <strong class="name">{next.title}</strong>
          <Facts items={factsOf(next)} />
          <Button look="primary" onClick={() => go({ view: 'problem', name: next.id })}>
            {history.length > 0 ? 'Carry on' : 'Start the course'}
          </Button>
          <DueSkills practice={practice} />
        </>
      ) : (
        <>
          <strong class="name">You have finished every problem</strong>
          <Facts items={['Keep them fresh with new numbers.']} />
          <WeakSpotButton practice={practice} look="primary" />
        </>
      )}
    </div>
  );
}

/** So few problems can all be listed on the home page. */
const FEW = 10;

export function Course({ practice }: Props): VNode {
  const { units } = practice;
  if (units.flatMap(({ problems }) => problems).length <= FEW) {
    return (
      <>
        {units.map((unit) => (
          <section key={unit.id}>
            <h2 class="unit-heading">
              {unit.title} <UnitProgress practice={practice} unit={unit} />
            </h2>
            {unit.definitions.length > 0 && (
              <details class="reminder">
                <summary>A reminder of the definitions</summary>
                <Reminder practice={practice} unit={unit} />
              </details>
            )}
            <ProblemList practice={practice} problems={unit.problems} />
          </section>
        ))}
      </>
    );
  }
  return (
    <section>
      <h2>The course</h2>
      <ol class="list units">
        {units.map((unit, index) => (
          <li key={unit.id}>
            <a href={linkTo({ view: 'unit', name: unit.id })}>
              <span class="number">{index + 1}</span>
              <span class="about">
                <span>
                  <span class="name">{unit.title}</span>
                  <Facts
                    items={unit.definitions.map(({ topics: [topic = ''] }) => topicName(practice, topic))}
                  />
                </span>
                <UnitProgress practice={practice} unit={unit} />
              </span>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function UnitPage({ practice, id }: Props & { readonly id: string }): VNode {
  const { units, finished } = practice;
  const index = units.findIndex((each) => each.id === id);
  const [unit, following] = [units[index], units[index + 1]];
  if (!unit) throw new InputError(`this page has no unit ${quoted(id)}`);
  const next = nextProblem([unit], finished);
  return (
    <>
      <p class="eyebrow">
        Unit {index + 1} of {units.length}
      </p>
      <Title>{unit.title}</Title>
      <div class="actions unit-actions">
        <UnitProgress practice={practice} unit={unit} />
        {next && (
          <Button look="primary" onClick={() => go({ view: 'problem', name: next.id })}>
            Next: {next.title}
          </Button>
        )}
      </div>
      {unit.definitions.length > 0 && (
        <section class="card reminder">
          <h2 class="eyebrow">A reminder</h2>
          <Reminder practice={practice} unit={unit} />
        </section>
      )}
      <h2>Problems</h2>
      <ProblemList practice={practice} problems={unit.problems} />
      {following && (
        <p class="onward">
          <a href={linkTo({ view: 'unit', name: following.id })}>
            Unit {index + 2}: {following.title}
          </a>
        </p>
      )}
    </>
  );
}
