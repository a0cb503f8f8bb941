import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  type Alike,
  answerKey,
  blanksIn,
  commentsIn,
  isMarked,
  type Pile,
} from '../../../class/decisions/by-hand/piles.js';
import { counted } from '../../../core/message/phrase.js';
import type { Credits } from '../../../core/problem/paper.js';
import type { Problem } from '../../../core/problem/problem.js';
import { Blocks } from '../../views/blocks.js';
import { Button } from '../../views/pieces.js';
import type { Props } from '../screen.js';
import { AnswerCard } from './answer-card.js';
import { Context } from './context.js';
import { Scoring } from './scoring.js';
import { shownQuestion } from './shown-question.js';

const MOST_COMMENTS = 30;

export interface PileProps extends Props {
  /** Begins the name of whatever is saved in the browser. */
  readonly savedAs: string;
  readonly pile: Pile;
  readonly problem: Problem;
  readonly credits: Credits;
  readonly showsNames: boolean;
  readonly onMark: (alike: Alike, marks: string, note: string) => void;
  readonly onApart: (alike: Alike) => void;
  /** Shown when the pile is done. */
  readonly children: ComponentChildren;
}

function OneAnswer({
  alike,
  place,
  comments,
  onSave,
  onStep,
  ...props
}: Omit<PileProps, 'children'> & {
  readonly alike: Alike;
  readonly place: string;
  readonly comments: readonly string[];
  readonly onSave: (marks: string, note: string) => void;
  readonly onStep: (by: number) => void;
}): VNode {
  const { studio, savedAs, problem, credits, showsNames, onApart } = props;
  const [turn, setTurn] = useState(0);
  const toMark = alike[turn % alike.length] ?? alike[0];
  const shown = useMemo(
    () => shownQuestion(problem, toMark.draws, toMark.answer.label),
    [problem, toMark.draws],
  );
  return (
    <div class="marking">
      <div>
        <div class="prompt">
          <Blocks blocks={shown.prompt} />
        </div>
        <AnswerCard
          {...{ alike, toMark, place, showsNames }}
          onAnother={() => setTurn(turn + 1)}
          onApart={() => onApart(alike)}
        />
        <Scoring {...{ studio, savedAs, alike, toMark, shown, credits, comments, onSave, onStep }} />
      </div>
      <Context toMark={toMark} shown={shown} />
    </div>
  );
}

/** One part's answers, one at a time. */
export function PileView({ children, ...props }: PileProps): VNode {
  const { pile, onMark } = props;
  const { items } = pile;
  const keyOf = (alike: Alike | undefined): string | undefined => alike && answerKey(alike[0]);
  const placeOf = (key: string | undefined): number =>
    items.findIndex((alike) => alike.some((each) => answerKey(each) === key));
  const waiting = items.filter((alike) => !isMarked(alike));
  const [key, setKey] = useState(() => keyOf(waiting[0]));
  const at = placeOf(key) < 0 ? placeOf(keyOf(waiting[0])) : placeOf(key);
  const alike = items[at];
  const students = items.flat().length;

  // A comment keeps its key for as long as the part is open.
  const comments = useRef<string[]>([]);
  comments.current = useMemo(
    () => [...new Set([...comments.current, ...commentsIn(pile).slice(0, MOST_COMMENTS)])],
    [pile],
  );

  // When a mark is undone, its answer comes back.
  const trail = useRef<string[]>([]).current;
  useLayoutEffect(() => {
    const undone = trail.findIndex((each) => waiting.some((other) => keyOf(other) === each));
    if (undone >= 0) setKey(trail.splice(undone)[0]);
  }, [pile]);

  if (!alike)
    return (
      <div class="narrow finished">
        <p class="lead" role="status">
          <strong>{pile.label} is done:</strong> {counted(students, 'answer')} marked.
          <Button look="quiet" onClick={() => setKey(keyOf(items[0]))}>
            Look through them again
          </Button>
        </p>
        {children}
      </div>
    );

  const blanks = blanksIn(pile);
  const zeroBlanks = (): void => {
    setKey(undefined);
    onMark([alike[0], ...blanks.filter((each) => each !== alike[0])], '0', '');
  };
  const save = (marks: string, note: string): void => {
    const later = items.slice(at + 1);
    const next = [...later, ...items.slice(0, at)].find((each) => !isMarked(each));
    setKey(keyOf((isMarked(alike) && later[0]) || next));
    trail.push(answerKey(alike[0]));
    onMark(alike, marks, note);
  };
  return (
    <>
      <progress
        class="done"
        aria-label={`Marked in ${pile.label}`}
        value={items.length - waiting.length}
        max={items.length}
      />
      {blanks.length > 1 && blanks.includes(alike[0]) && (
        <div class="remark actions alike">
          <span>This is blank, so any marks are for this student’s work on paper.</span>
          <Button look="quiet" onClick={zeroBlanks}>
            Give no marks to all {blanks.length} blanks
          </Button>
        </div>
      )}
      <OneAnswer
        key={keyOf(alike)}
        {...props}
        alike={alike}
        place={`Answer ${at + 1} of ${items.length}${students > items.length ? ` · ${students} students in all` : ''}`}
        comments={comments.current}
        onSave={save}
        onStep={(by) => setKey(keyOf(items.at((at + by) % items.length)))}
      />
    </>
  );
}
