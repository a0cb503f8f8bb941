import type { VNode } from 'preact';
import { InputError } from '../../core/message/input-error.js';
import { counted, quoted } from '../../core/message/phrase.js';
import { offeredIn } from '../../student/practice/contents.js';
import type { Problem } from '../../core/problem/problem.js';
import { Title } from '../views/pieces.js';
import { CodeForm } from './code-form.js';
import { Course, NextCard } from './course.js';
import { type Props, topicName } from './navigation.js';
import { Papers } from './paper-list.js';
import { ProblemList } from './problem-list.js';
import { linkTo } from './route.js';

function topicsOf(problems: readonly Problem[]): string[] {
  return [...new Set(problems.flatMap((problem) => problem.topics))].sort();
}

function Topics({ practice }: Props): VNode | null {
  const topics = topicsOf(offeredIn(practice.contents));
  if (topics.length < 2) return null;
  return (
    <details class="topics">
      <summary>Find problems by topic</summary>
      <nav class="chips" aria-label="Topics">
        {topics.map((name) => (
          <a href={linkTo({ view: 'topic', name })}>{topicName(practice, name)}</a>
        ))}
      </nav>
    </details>
  );
}

export function TopicPage({ practice, topic }: Props & { readonly topic: string }): VNode {
  const problems = practice.units
    .flatMap((unit) => unit.problems)
    .filter(({ topics }) => topics.includes(topic));
  if (problems.length === 0) throw new InputError(`this page has no problem on ${quoted(topic)}`);
  return (
    <>
      <p class="eyebrow">Topic</p>
      <Title>{topicName(practice, topic)}</Title>
      <p class="lead">{counted(problems.length, 'problem')}, in the order of the course.</p>
      <ProblemList practice={practice} problems={problems} />
      <Topics practice={practice} />
    </>
  );
}

export function Home({ practice }: Props): VNode {
  return (
    <>
      <Title>{practice.contents.title}</Title>
      <p class="lead">Check the answers on your sheet, or practise with new numbers as often as you like.</p>
      <div class="ways">
        <CodeForm practice={practice} />
        <NextCard practice={practice} />
      </div>
      <p class="own-link">
        Working from notes or a past paper?{' '}
        <a href={linkTo({ view: 'own', query: '' })}>Type your own question</a>.
      </p>
      <Course practice={practice} />
      <Papers practice={practice} />
      <Topics practice={practice} />
    </>
  );
}
