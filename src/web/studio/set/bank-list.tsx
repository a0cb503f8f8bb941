import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/message/phrase.js';
import { Facts } from '../../views/pieces.js';
import { nameOf } from '../../views/wording.js';
import type { Listing } from '../../../paper/sheets/catalogue.js';
import type { Props } from '../screen.js';
import { addToDraft, draftOf, hasProblem } from './draft.js';
import { sizeFacts, totalsOf } from './totals.js';

const LEVELS = ['Introductory', 'Standard', 'Challenging'];

const levelOf = ({ difficulty = 0 }: Listing): string | undefined => LEVELS[difficulty - 1];

export const listingFacts = (listing: Listing): (string | false | undefined)[] => [
  ...sizeFacts(totalsOf([listing.id], [listing])),
  levelOf(listing),
];

interface ListProps extends Props {
  readonly problems: readonly Listing[];
  readonly shown: string | undefined;
  readonly onShow: (id: string) => void;
}

const plain = (text: string): string => text.toLowerCase().replace(/[-_]/g, ' ');

export function BankList({ studio, problems, shown, onShow }: ListProps): VNode {
  const [search, setSearch] = useState('');
  const [topic, setTopic] = useState('');
  const [level, setLevel] = useState('');
  const { sources, own } = studio.library;
  const draft = draftOf(studio);
  const words = plain(search).split(/\s+/);
  const hasWords = (text: string): boolean => words.every((word) => plain(text).includes(word));
  const isNamed = ({ id, title, topics }: Listing): boolean => hasWords([id, title, ...topics].join(' '));
  const found = problems
    .filter((each) => (!topic || each.topics.includes(topic)) && (!level || levelOf(each) === level))
    .filter((each) => isNamed(each) || hasWords(`${each.id} ${sources[each.file ?? each.id]?.text}`))
    // A word in the title or topics counts for more than one in the text.
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  return (
    <section class="bank" aria-label="The bank">
      <input
        type="search"
        aria-label="Search the bank"
        placeholder="Search: kappa, screening…"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div class="filters">
        <select
          aria-label="Topic"
          value={topic}
          onChange={({ currentTarget }) => setTopic(currentTarget.value)}
        >
          <option value="">All topics</option>
          {[...new Set(problems.flatMap(({ topics }) => topics))].sort().map((each) => (
            <option value={each}>{nameOf(each)}</option>
          ))}
        </select>
        <select
          aria-label="Level"
          value={level}
          onChange={({ currentTarget }) => setLevel(currentTarget.value)}
        >
          <option value="">Any level</option>
          {LEVELS.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
      </div>
      <p class="facts" role="status">
        {found.length > 0
          ? counted(found.length, 'problem')
          : 'No problem matches. Try fewer words, or all topics.'}
      </p>
      <ul class="list" hidden={found.length === 0}>
        {found.map((each) => {
          const isIn = hasProblem(draft, each.id);
          return (
            <li key={each.id} class="with-tools">
              <button
                type="button"
                class="row"
                aria-current={each.id === shown}
                onClick={() => onShow(each.id)}
              >
                <span class="name">{each.title}</span>
                <Facts items={[Object.hasOwn(own, each.id) && 'Yours', ...listingFacts(each)]} />
              </button>
              <button
                type="button"
                class={`icon ${isIn ? 'right' : ''}`}
                aria-label={isIn ? `${each.title} is in the paper` : `Add ${each.title}`}
                title={isIn ? 'In the paper' : 'Add to the paper'}
                aria-disabled={isIn}
                onClick={() => addToDraft(studio, each.id)}
              >
                {isIn ? '✓' : '+'}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
