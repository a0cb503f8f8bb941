import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { problemOf, type SetQuestion } from '../../../class/decisions/by-hand/marking-file.js';
import {
  answerKey,
  isMarked,
  type Pile,
  pilesOf,
  type ToMark,
} from '../../../class/decisions/by-hand/piles.js';
import { questionNumberOf } from '../../../class/intake/responses/labels.js';
import type { Heading } from '../../../core/problem/paper.js';
import { Tick } from '../controls/fields.js';
import { Next } from '../controls/next.js';
import { Tabs } from '../desk/pieces.js';
import { type PileProps, PileView } from './pile.js';
import { SAVED_TEXTS } from '../saved-values.js';

interface MarkerProps extends Pick<PileProps, 'studio' | 'savedAs' | 'onMark'> {
  readonly answers: readonly ToMark[];
  readonly questions: readonly SetQuestion[];
  readonly heading: Heading;
  /** What comes after the marking. */
  readonly children: ComponentChildren;
}

const leftIn = ({ items }: Pile): number => items.filter((alike) => !isMarked(alike)).length;

/** Marking by hand, for the instructor or for a colleague. */
export function Marker({
  studio,
  savedAs,
  answers,
  questions,
  heading,
  onMark,
  children,
}: MarkerProps): VNode {
  const [showsNames, setShowsNames] = useState(false);
  const apart = studio.saved.get(`${savedAs}/apart`, SAVED_TEXTS);
  const piles = useMemo(() => {
    const keys = new Set(apart);
    return pilesOf(answers, (each) => keys.has(answerKey(each)));
  }, [answers, apart]);
  // With no part in the address, the first that has work stays open once it is done.
  const [first] = useState(() => (piles.find(leftIn) ?? piles[0])?.label);
  const pile =
    [studio.route.more, first].flatMap((label) => piles.filter((each) => each.label === label))[0] ??
    piles[0];
  const question = questions.find(({ number }) => number === questionNumberOf(pile?.label ?? ''));
  const problem = useMemo(
    () => question && problemOf(question, heading),
    [question?.issued.source, question?.corrected],
  );
  const next = piles.find((each) => each !== pile && leftIn(each) > 0);
  const isDone = pile !== undefined && leftIn(pile) === 0;
  useLayoutEffect(() => document.querySelector<HTMLElement>('.finished .primary')?.focus(), [isDone]);
  if (!pile || !problem) return <>{children}</>;

  const tabOf = (each: Pile): VNode => (
    <>
      {each.label} <span class="kind">{each.isWritten ? 'written' : 'to check'}</span>
      <span class={`badge ${leftIn(each) > 0 ? 'partly' : 'right'}`}>
        {leftIn(each) > 0 ? `${leftIn(each)} left` : 'done'}
      </span>
    </>
  );
  return (
    <>
      <div class="with-tools parts">
        <Tabs
          studio={studio}
          label="Parts to mark"
          current={pile.label}
          tabs={piles.map((each) => [each.label, tabOf(each)])}
        />
        <Tick label="Show who wrote it" value={showsNames} onChange={setShowsNames} />
      </div>
      <PileView
        key={pile.label}
        {...{ studio, savedAs, pile, problem, showsNames, onMark }}
        credits={heading.credits}
        onApart={(alike) => studio.saved.set(`${savedAs}/apart`, [...(apart ?? []), ...alike.map(answerKey)])}
      >
        {next ? (
          <Next href={studio.link(studio.route.screen, next.label)} label={`Go on to ${next.label}`}>
            {next.label} has {leftIn(next)} left.
          </Next>
        ) : (
          children
        )}
      </PileView>
    </>
  );
}
