import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { openLatest } from '../../../core/problem/revisions.js';
import { Button, Facts } from '../../views/pieces.js';
import { nameOf } from '../../views/wording.js';
import { Fault } from '../controls/fault.js';
import { SelectField } from '../controls/fields.js';
import { Figures } from '../desk/pieces.js';
import type { Props } from '../screen.js';
import { CutForm } from './cut-form.js';
import {
  type Draft,
  draftFrom,
  draftOf,
  type DraftQuestion,
  idsIn,
  emptied,
  picksIn,
  questionsFault,
  resized,
} from './draft.js';
import { listingsIn, rangeText, sizeFacts, totalsOf } from './totals.js';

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

/** With one more problem to be drawn from a topic. */
function withTopic(questions: Draft['questions'], topic: string): DraftQuestion[] {
  const isIt = (each: DraftQuestion): boolean =>
    typeof each !== 'string' && 'topics' in each && each.topics.join() === topic;
  return questions.some(isIt)
    ? questions.map((each) => (isIt(each) ? { pick: picksIn(each) + 1, topics: [topic] } : each))
    : [...questions, { pick: 1, topics: [topic] }];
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
  const { library } = studio;
  const answerAny = draft['answer-any'];
  const chosen = listingsIn(draft, library);
  const totals = totalsOf(questions, chosen, answerAny);
  const fault = useMemo(() => questionsFault(draft, library.bank), [JSON.stringify([questions, answerAny])]);
  const topics = [...new Set(library.catalogue.flatMap((each) => each.topics))].sort();
  const [cutting, setCutting] = useState<string>();

  function cutForm(question: DraftQuestion, index: number, id: string): VNode | false {
    const problem = openLatest(library.bank, id);
    return (
      problem.kind === 'problem' && (
        <CutForm
          problem={problem}
          cut={typeof question !== 'string' && 'problem' in question ? question : {}}
          onChange={(cut) => {
            const changed = (cut.parts ?? cut.marks) ? { problem: id, ...cut } : id;
            replace(resized(draft, { questions: questions.with(index, changed) }));
          }}
        />
      )
    );
  }

  function row(question: DraftQuestion, index: number): VNode {
    const ids = idsIn(question);
    const titles = ids.map((id) => chosen.find((each) => each.id === id)?.title);
    const others = questions.toSpliced(index, 1);
    const pick = typeof question !== 'string' && 'pick' in question ? question : undefined;
    const onTopics = pick && 'topics' in pick && pick.topics.map(nameOf).join(' or ');
    const name = onTopics || titles.join(' or ');
    const isCuttable = !pick && titles[0] !== undefined;
    const key = ids.join() || name;
    const tool = (sign: string, label: string, changed: readonly DraftQuestion[] | false): VNode => (
      <button
        type="button"
        class="icon"
        title={label}
        aria-label={`${label}: ${name}`}
        aria-disabled={!changed}
        onClick={() =>
          changed &&
          replace(
            changed === others ? resized(draft, { questions: changed }) : { ...draft, questions: changed },
          )
        }
      >
        {sign}
      </button>
    );
    return (
      <li key={key}>
        <div>
          {pick && (
            <span class="facts">
              {pick.pick} {onTopics ? 'on this topic' : 'of these'}, drawn for the class:
            </span>
          )}
          {onTopics && <div class="name">{onTopics}</div>}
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
            <Facts items={onTopics ? [] : sizeFacts(totalsOf([question], chosen))} />
            {tool('↑', 'Move up', index > 0 && others.toSpliced(index - 1, 0, question))}
            {tool('↓', 'Move down', index < others.length && others.toSpliced(index + 1, 0, question))}
            {tool('×', 'Remove', others)}
          </div>
          {isCuttable && (
            <Button
              look="quiet"
              expanded={cutting === key}
              onClick={() => setCutting(cutting === key ? undefined : key)}
            >
              Parts<span class="unseen"> of {name}</span>
              {typeof question !== 'string' &&
                'parts' in question &&
                question.parts &&
                `: ${question.parts.join(', ')}`}
            </Button>
          )}
          {isCuttable && cutting === key && cutForm(question, index, key)}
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
          <Fault text={fault} />
          <ol class="questions">{questions.map(row)}</ol>
          {totals.count > 1 && (
            <SelectField
              label="Students answer"
              value={String(answerAny ?? 0)}
              onChange={(each) => replace(resized(draft, { 'answer-any': Number(each) || undefined }))}
              options={Array.from({ length: totals.count }, (_, count) => [
                String(count),
                count === 0 ? 'Every question' : `Any ${count}`,
              ])}
            />
          )}
          <p class="aside">Covers: {totals.topics.map(nameOf).join(', ')}</p>
        </>
      )}
      <SelectField
        label="Add a problem drawn from a topic"
        value=""
        onChange={(topic) => topic && replace(resized(draft, { questions: withTopic(questions, topic) }))}
        options={[['', 'Choose…'], ...topics.map((each) => [each, nameOf(each)] as const)]}
      />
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
