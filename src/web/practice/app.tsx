import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo } from 'preact/hooks';
import { problemLinked, questionFor } from '../../student/practice/questions.js';
import { linkTo, type Route } from './route.js';
import type { Trouble } from '../../student/storage/shelf.js';
import { sentence } from '../views/wording.js';
import { CodeForm } from './code-form.js';
import { UnitPage } from './course.js';
import { Home, TopicPage } from './home.js';
import { OwnPage } from './own-question.js';
import { PaperPage, SittingPage } from './paper.js';
import { Title } from '../views/pieces.js';
import type { Props } from './navigation.js';
import { ProgressPage } from './progress.js';
import { QuestionPage } from './question.js';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked:
    'This browser is not letting the page save. Everything works, but your answers will go when you close or reload it.',
  full: 'This browser’s storage is full, so your latest answers will go when you close or reload the page. Your earlier work is safe.',
  unreadable:
    'Some saved work is damaged, or from a newer practice page. It has been left as it is: those questions start afresh here, and are not saved.',
};

type RouteProps = Props & { readonly route: Route };

function ByCode({ practice, name }: Props & { readonly name: string }): VNode {
  const question = useMemo(() => questionFor(practice.contents, name), [name]);
  return <QuestionPage practice={practice} question={question} />;
}

/** Moves on to a question's own address, so that a reload or a bookmark gives the same numbers. */
function ByProblem({ practice, name }: Props & { readonly name: string }): null {
  const code = useMemo(() => practice.resume(problemLinked(practice.contents, name)), [name]);
  useLayoutEffect(() => location.replace(linkTo({ view: 'question', name: code })), [code]);
  return null;
}

function View({ practice, route }: RouteProps): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (error instanceof Error) {
    return (
      <>
        <Title>That could not be opened</Title>
        <p class="lead">{sentence(error.message)}</p>
        <CodeForm practice={practice} initial={route.view === 'question' ? route.name : ''} />
        <p>
          Or <a href={linkTo({ view: 'home' })}>choose a problem</a>.
        </p>
      </>
    );
  }
  switch (route.view) {
    case 'home':
      return <Home practice={practice} />;
    case 'topic':
      return <TopicPage practice={practice} topic={route.name} />;
    case 'unit':
      return <UnitPage practice={practice} id={route.name} />;
    case 'sitting':
      return <SittingPage practice={practice} name={route.name} />;
    case 'progress':
      return <ProgressPage practice={practice} />;
    case 'own':
      return <OwnPage practice={practice} query={route.query} />;
    case 'paper':
      return <PaperPage practice={practice} id={route.name} />;
    case 'problem':
      return <ByProblem practice={practice} name={route.name} />;
    case 'question':
      return <ByCode practice={practice} name={route.name} />;
  }
}

/** The score, if the page is an activity in an LMS. */
interface Report {
  readonly score: number;
  readonly isReported: boolean;
}

function reportText({ score, isReported }: Report): string {
  return isReported
    ? `Your score is ${score} of 100, for practice only. The course site keeps your best; your answers stay in this browser.`
    : `Your score of ${score} has not reached the course site. Open this activity again from the course page; your answers stay in this browser.`;
}

export function App({ practice, route, report }: RouteProps & { readonly report?: Report }): VNode {
  const { trouble } = practice.saved;
  const tab = (view: 'home' | 'progress', name: string): VNode => (
    <a href={linkTo({ view })} aria-current={route.view === view ? 'page' : undefined}>
      {name}
    </a>
  );
  return (
    <>
      <header class="masthead">
        <span class="brand">markscheme</span>
        <nav aria-label="Main">
          {tab('home', 'Practise')}
          {tab('progress', 'Progress')}
        </nav>
      </header>
      <main>
        <div role="status">{trouble && <p class="notice">{TROUBLES[trouble]}</p>}</div>
        <View key={linkTo(route)} practice={practice} route={route} />
      </main>
      <footer>{report ? reportText(report) : 'Works offline. Your answers stay in this browser.'}</footer>
    </>
  );
}
