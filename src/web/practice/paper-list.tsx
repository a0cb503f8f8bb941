import type { VNode } from 'preact';
import { timePhrase } from '../../paper/document/sheet-document.js';
import { counted } from '../../core/message/phrase.js';
import type { PagePaper } from '../../student/practice/contents.js';
import type { Sitting } from '../../student/practice/saved.js';
import { isHandedIn, resultOf, sittingName } from '../../student/practice/sitting.js';
import type { Fact } from '../views/pieces.js';
import { scoreText } from '../views/wording.js';
import { type Props, Row } from './navigation.js';
import type { Route } from './route.js';

export function factsOfPaper({ minutes, questions, answerAny }: PagePaper): Fact[] {
  const count = questions.reduce((sum, { pick }) => sum + pick, 0);
  return [
    minutes !== undefined && timePhrase(minutes),
    counted(count, 'question'),
    answerAny !== undefined && `answer any ${answerAny}`,
  ];
}

export const dateOf = ({ started }: Sitting): string =>
  new Date(started).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const howHandedIn = ({ handedIn, deadline }: Sitting): string =>
  handedIn === deadline ? 'Handed in when time ran out' : 'Handed in';

interface PaperRowProps {
  readonly route: Route;
  readonly name: string;
  readonly facts?: readonly Fact[];
  readonly sitting: Sitting | undefined;
}

function PaperRow({ facts = [], sitting, ...link }: PaperRowProps): VNode {
  const result = sitting && isHandedIn(sitting) && `${howHandedIn(sitting)}: ${scoreText(resultOf(sitting))}`;
  return (
    <Row {...link} facts={[...facts, result]}>
      {sitting && !result && <span class="badge">In progress</span>}
    </Row>
  );
}

const routeTo = (sitting: Sitting): Route => ({ view: 'sitting', name: sittingName(sitting) });

/** The page's papers; then any sitting that none of them leads to, because its paper has since gone or changed. */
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
          <PaperRow
            route={{ view: 'paper', name: paper.id }}
            name={paper.title}
            facts={factsOfPaper(paper)}
            sitting={practice.sittingOf(paper)}
          />
        ))}
        {strays.map((sitting) => (
          <PaperRow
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
          <PaperRow route={routeTo(sitting)} name={dateOf(sitting)} sitting={sitting} />
        ))}
      </ul>
    </section>
  );
}
