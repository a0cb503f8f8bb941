import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import type { PartDocument } from '../../paper/document/document.js';
import { Blocks } from './blocks.js';
import { Plot } from './plot.js';
import { isEmptyGrid } from './points.js';
import { type Entries, ResponseView } from './response.js';

interface PartProps {
  readonly part: PartDocument;
  /** All of its question's, whose tables may hold points for its grid. */
  readonly parts?: readonly PartDocument[];
  readonly entries: Entries;
  readonly heading: 'h2' | 'h3';
  /** What Enter does. */
  readonly onSubmit?: () => void;
  /** Shown under the inputs. */
  readonly children?: ComponentChildren;
}

/** A part's prompt and inputs. It needs no key. */
export function PartCard({
  part,
  parts = [part],
  entries,
  heading: Heading,
  onSubmit,
  children,
}: PartProps): VNode {
  const id = useId();
  const grid = part.prompt.find(isEmptyGrid);
  const prompt = useMemo(() => part.prompt.filter((block) => block !== grid), [part]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <form class="part" data-part={part.label} onSubmit={submit}>
      <Heading class="label">
        <span class="unseen">Part </span>
        {part.label}
      </Heading>
      <span class="worth">{part.marks}</span>
      <div class="asked" id={id}>
        <Blocks blocks={prompt} />
        {part.form && part.response.kind !== 'choice' && <p class="form">{part.form}</p>}
      </div>
      <div class="body">
        {grid && <Plot grid={grid} part={part} parts={parts} entries={entries} />}
        <ResponseView part={part} entries={entries} promptId={id} />
        {children}
      </div>
    </form>
  );
}
