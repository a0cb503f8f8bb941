import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { paragraph, text } from '../../paper/document/blocks.js';
import { parseBlocks } from '../../paper/document/markdown.js';
import { ROUNDING_ADVICE, timePhrase } from '../../paper/document/sheet-document.js';
import { InputError } from '../../core/message/input-error.js';
import { quoted } from '../../core/message/phrase.js';
import type { PagePaper } from '../../student/practice/contents.js';
import type { Sitting } from '../../student/practice/saved.js';
import { isHandedIn, sittingName } from '../../student/practice/sitting.js';
import { Blocks } from '../views/blocks.js';
import { Button, Facts, Title } from '../views/pieces.js';
import { go, type Props } from './navigation.js';
import { dateOf, factsOfPaper, OtherSittings } from './paper-list.js';
import { linkTo } from './route.js';
import { Clock, Questions, Result } from './sitting.js';

type PaperProps = Props & { readonly paper: PagePaper };

const ALLOWANCES = [1, 1.25, 1.5, 2] as const;

function Start({ practice, paper, label }: PaperProps & { readonly label: string }): VNode {
  const { minutes } = paper;
  const [allowed, setAllowed] = useState(minutes);
  const start = (): void => {
    practice.start(paper, allowed);
    go({ view: 'paper', name: paper.id });
  };
  return (
    <div class="actions">
      {minutes !== undefined && (
        <select
          aria-label="Time allowed"
          onChange={({ currentTarget }) => setAllowed(Number(currentTarget.value) || undefined)}
        >
          {ALLOWANCES.map((factor) => (
            <option value={minutes * factor}>
              {factor === 1 ? timePhrase(minutes) : `${(factor - 1) * 100}% extra time`}
            </option>
          ))}
          <option value="">No time limit</option>
        </select>
      )}
      <Button look="primary" onClick={start}>
        {label}
      </Button>
    </div>
  );
}

function Instructions({ paper }: { readonly paper: PagePaper | undefined }): VNode {
  const blocks = useMemo(
    () => [...parseBlocks(paper?.instructions ?? ''), paragraph(text(ROUNDING_ADVICE))],
    [paper],
  );
  return <Blocks blocks={blocks} />;
}

function SittingView({ practice, sitting }: Props & { readonly sitting: Sitting }): VNode {
  const paper = practice.paperOf(sitting);
  const title = practice.titleOf(sitting);
  const others = practice.sittings.filter(
    (each) => each.paper === sitting.paper && each.started !== sitting.started,
  );
  const running = others.findLast((each) => !isHandedIn(each));
  return (
    <>
      <Title key={sitting.started}>{isHandedIn(sitting) ? `${title}: your result` : title}</Title>
      <Facts
        items={[
          paper?.course,
          `Started ${dateOf(sitting)}`,
          sitting.answerAny !== undefined && `answer any ${sitting.answerAny}`,
        ]}
      />
      {isHandedIn(sitting) ? (
        <Result practice={practice} sitting={sitting}>
          {running && (
            <a href={linkTo({ view: 'sitting', name: sittingName(running) })}>
              Go on with the sitting in progress
            </a>
          )}
          {paper && !running && (
            <Start practice={practice} paper={paper} label="Sit it again with new numbers" />
          )}
        </Result>
      ) : (
        <>
          <Instructions paper={paper} />
          <Clock practice={practice} sitting={sitting} />
        </>
      )}
      <Questions practice={practice} sitting={sitting} />
      {isHandedIn(sitting) && <OtherSittings sittings={others} />}
    </>
  );
}

export function SittingPage({ practice, name }: Props & { readonly name: string }): VNode {
  const sitting = practice.saved.sittings.get(name);
  if (!sitting) throw new InputError(`this browser has no sitting ${quoted(name)}`);
  return <SittingView practice={practice} sitting={sitting} />;
}

export function PaperPage({ practice, id }: Props & { readonly id: string }): VNode {
  const paper = practice.contents.papers.find((each) => each.id === id);
  const sittings = practice.sittings.filter((each) => each.paper === id);
  const sitting = paper ? practice.sittingOf(paper) : sittings.at(-1);
  if (sitting) return <SittingView practice={practice} sitting={sitting} />;
  if (!paper) throw new InputError(`this page has no paper ${quoted(id)}`);
  return (
    <>
      <Title>{paper.title}</Title>
      <Facts items={[paper.course, ...factsOfPaper(paper)]} />
      <Instructions paper={paper} />
      <div class="card">
        <p>
          There are no hints or checks until you hand in. The clock keeps running if you leave the page, and
          the paper is handed in for you when time is up.
        </p>
        <Start practice={practice} paper={paper} label="Start the paper" />
      </div>
      <OtherSittings sittings={sittings} />
    </>
  );
}
