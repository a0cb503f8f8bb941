import type { VNode } from 'preact';
import { timePhrase } from '../../document/sheet-document.js';
import { counted } from '../../message/phrase.js';
import type { PagePaper } from '../../practice/contents.js';
import type { Sitting } from '../../practice/saved.js';
import { isHandedIn, resultOf, sittingName } from '../../practice/sitting.js';
import { Facts } from '../views/pieces.js';
import { scoreText } from '../views/wording.js';
import type { Props } from './navigation.js';
import { linkTo, type Route } from './route.js';

export const factsOfPaper = ({ minutes, questions }: PagePaper): (string | false)[] => [
  minutes !== undefined && timePhrase(minutes),
  counted(
    questions.reduce((sum, { pick }) => sum + pick, 0),
    'question',
  ),
];

export const dateOf = ({ started }: Sitting): string =>
  new Date(started).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const howHandedIn = ({ handedIn, deadline }: Sitting): string =>
  handedIn === deadline ? 'Handed in when time ran out' : 'Handed in';

interface RowProps {
  readonly route: Route;
  readonly name: string;
  readonly facts?: readonly (string | false)[];
  readonly sitting: Sitting | undefined;
}

function Row({ route, name, facts = [], sitting }: RowProps): VNode {
  return (
    <li>
      <a href={linkTo(route)}>
        <span>
          <span class="name">{name}</span>
          <Facts items={facts} />
          {sitting && isHandedIn(sitting) && (
            <Facts items={[`${howHandedIn(sitting)}: ${scoreText(resultOf(sitting))}`]} />
          )}
        </span>
        {sitting && !isHandedIn(sitting) && <span class="badge">In progress</span>}
      </a>
    </li>
  );
}

const routeTo = (sitting: Sitting): Route => ({ view: 'sitting', name: sittingName(sitting) });

/** The page's papers, and any sitting whose paper has since been changed too much for it to be that paper's latest. */
export function Papers({ practice }: Props): VNode | null {
  const { papers } = practice.contents;
  const strays = practice.sittings.filter((sitting) => {
    const paper = practice.paperOf(sitting);
    return !paper || (practice.sittingOf(paper)?.started ?? 0) < sitting.started;
  });
  if (papers.length + strays.length === 0) return null;
  return (
    <section>
      <h2>Timed papers</h2>
      <ul class="list">
        {papers.map((paper) => (
          <Row
            route={{ view: 'paper', name: paper.id }}
            name={paper.title}
            facts={factsOfPaper(paper)}
            sitting={practice.sittingOf(paper)}
          />
        ))}
        {strays.map((sitting) => (
          <Row
            route={routeTo(sitting)}
            name={practice.titleOf(sitting)}
            facts={['As it was set before', dateOf(sitting)]}
            sitting={sitting}
          />
        ))}
      </ul>
    </section>
  );
}

export function OtherSittings({ sittings }: { readonly sittings: readonly Sitting[] }): VNode | null {
  if (sittings.length === 0) return null;
  return (
    <section class="other-sittings">
      <h2>Your other sittings</h2>
      <ul class="list">
        {sittings.toReversed().map((sitting) => (
          <Row route={routeTo(sitting)} name={dateOf(sitting)} sitting={sitting} />
        ))}
      </ul>
    </section>
  );
}
