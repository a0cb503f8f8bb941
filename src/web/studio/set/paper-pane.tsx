import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Facts } from '../../views/pieces.js';
import { nameOf } from '../../views/wording.js';
import { Figures } from '../desk/pieces.js';
import type { Props } from '../screen.js';
import { type Draft, draftFrom, draftOf, type DraftQuestion, idsIn, emptied } from './draft.js';
import { rangeText, sizeFacts, totalsOf } from './totals.js';

interface PaneProps extends Props {
  readonly onShow: (id: string) => void;
}

function ReadyMade({ studio, onChoose }: Props & { readonly onChoose: (draft: Draft) => void }): VNode {
  return (
    <>
      <p class="aside">Add problems from the bank with +, or start from a ready-made paper:</p>
      <ul class="list">
        {studio.library.catalogue
          .filter(({ kind }) => kind === 'paper')
          .sort((a, b) => (a.minutes ?? 0) - (b.minutes ?? 0))
          .map(({ id, title, minutes }) => (
            <li key={id}>
              <button type="button" class="row" onClick={() => onChoose(draftFrom(studio, id))}>
                <span class="name">{title}</span>
                <Facts items={[minutes !== undefined && `${minutes} min`]} />
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}

/** The paper as it grows. */
export function PaperPane({ studio, onShow }: PaneProps): VNode {
  const draft = draftOf(studio);
  const { questions } = draft;
  const [earlier, setEarlier] = useState<readonly (readonly [before: Draft, after: Draft])[]>([]);
  const replace = (next: Draft): void => {
    setEarlier([...earlier, [draft, next]]);
    studio.saved.set('paper', next);
  };
  const [before, after] = earlier.at(-1) ?? [];
  const undo = (): void => {
    setEarlier(earlier.slice(0, -1));
    studio.saved.set('paper', before);
  };
  const chosen = studio.library.listingsFor(questions.flatMap(idsIn));
  const totals = totalsOf(questions, chosen);

  function row(question: DraftQuestion, index: number): VNode {
    const ids = idsIn(question);
    const titles = ids.map((id) => chosen.find((each) => each.id === id)?.title);
    const others = questions.toSpliced(index, 1);
    const tool = (sign: string, label: string, changed: readonly DraftQuestion[] | false): VNode => (
      <button
        type="button"
        class="icon"
        title={label}
        aria-label={`${label}: ${titles.join(' or ')}`}
        aria-disabled={!changed}
        onClick={() => changed && replace({ ...draft, questions: changed })}
      >
        {sign}
      </button>
    );
    return (
      <li key={ids.join()}>
        <div>
          {typeof question !== 'string' && (
            <span class="facts">{question.pick} of these, drawn for the class:</span>
          )}
          {ids.map((id, place) => (
            <button
              type="button"
              class="row name"
              onClick={() => (titles[place] ? onShow(id) : studio.go('write', id))}
            >
              {place > 0 && <span class="or">or </span>}
              {titles[place] ?? <span class="wrong fault">{id} has a fault, or has been deleted</span>}
            </button>
          ))}
          <div class="with-tools">
            <Facts items={sizeFacts(totalsOf([question], chosen))} />
            {tool('↑', 'Move up', index > 0 && others.toSpliced(index - 1, 0, question))}
            {tool('↓', 'Move down', index < others.length && others.toSpliced(index + 1, 0, question))}
            {tool('×', 'Remove', others)}
          </div>
        </div>
      </li>
    );
  }

  return (
    <section class="card paper" aria-label="Your paper">
      <h2>Your paper</h2>
      <Figures
        isLive
        items={[
          ['Questions', totals.count],
          ['Marks', rangeText(totals.marks)],
          ['Minutes', rangeText(totals.minutes)],
        ]}
      />
      {questions.length === 0 ? (
        <ReadyMade studio={studio} onChoose={replace} />
      ) : (
        <>
          <a class="button primary" href={studio.link('set', 'students')}>
            Next: the students
          </a>
          <ol class="questions">{questions.map(row)}</ol>
          <p class="aside">Covers: {totals.topics.map(nameOf).join(', ')}</p>
        </>
      )}
      <div class="actions">
        {questions.length > 0 && (
          <Button look="quiet" onClick={() => replace(emptied(draft))}>
            Start again
          </Button>
        )}
        {after === draft && (
          <Button look="quiet" onClick={undo}>
            Undo<span class="unseen"> the last change to the paper</span>
          </Button>
        )}
      </div>
    </section>
  );
}
