import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withFairConventions } from '../../../core/variants/fair-conventions.js';
import { Button, Facts } from '../../views/pieces.js';
import { nameOf } from '../../views/wording.js';
import type { Listing } from '../../../paper/sheets/catalogue.js';
import { Preview } from '../bank/preview.js';
import { type Sample, sampleOf } from '../bank/sample.js';
import { Fault, faultText } from '../controls/fault.js';
import type { Props } from '../screen.js';
import { adapt } from '../write/own-problems.js';
import { listingFacts } from './bank-list.js';
import { addToDraft, draftOf, hasProblem } from './draft.js';
import { openLatest } from '../../../core/problem/revisions.js';

/** A problem of the bank, as it would be set. */
export function ProblemPane({ studio, listing }: Props & { readonly listing: Listing }): VNode {
  const { id, title, topics } = listing;
  const { library } = studio;
  const { conventions } = draftOf(studio);
  const [seed, setSeed] = useState(0);
  const [isSolved, setSolved] = useState(false);
  const { sample, fault } = useMemo((): { sample?: Sample; fault?: string } => {
    try {
      const problem = openLatest(library.bank, id);
      return problem.kind === 'problem'
        ? { sample: sampleOf(withFairConventions(problem, conventions), seed) }
        : {};
    } catch (error) {
      return { fault: faultText(error) };
    }
  }, [library.sources[id], seed, conventions]);
  const isIn = hasProblem(draftOf(studio), id);
  const isOwn = library.ownProblem(id) !== undefined;
  return (
    <section class="problem" aria-label="Preview">
      <p class="eyebrow">{topics.map(nameOf).join(' · ')}</p>
      <h2>{title}</h2>
      <Facts items={[...listingFacts(listing), 'type an answer to see how it is marked']} />
      <div class="actions">
        <button
          type="button"
          class={isIn ? '' : 'primary'}
          aria-disabled={isIn}
          onClick={() => addToDraft(studio, id)}
        >
          {isIn ? '✓ In the paper' : 'Add to the paper'}
        </button>
        <Button look="quiet" onClick={() => setSeed(seed + 1)}>
          New numbers
        </Button>
        <Button look="quiet" expanded={isSolved} onClick={() => setSolved(!isSolved)}>
          Solution
        </Button>
        <Button look="quiet" onClick={() => studio.go('write', isOwn ? id : adapt(library, id))}>
          {isOwn ? 'Edit' : 'Adapt'}
        </Button>
      </div>
      <Fault text={fault} />
      {sample && <Preview key={`${id}/${seed}`} sample={sample} isSolved={isSolved} />}
    </section>
  );
}
