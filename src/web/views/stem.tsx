import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Block } from '../../paper/document/blocks.js';
import { Blocks } from './blocks.js';
import { bringIntoView, isOnScreen } from './in-view.js';
import { Button } from './pieces.js';

const MARGIN = 6;

/** The room is small, so it opens at its figure or tables, which are what the student has come back for. */
function Pinned({ blocks }: { readonly blocks: readonly Block[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const data = [...(box.current?.querySelectorAll('.figure, .table, pre') ?? [])];
    const figure = data.find((each) => each.matches('.figure'));
    const [first, last] = [figure ?? data[0], figure ?? data.at(-1)];
    if (!box.current || !first || !last) return;
    const room = box.current.getBoundingClientRect();
    const toTop = first.getBoundingClientRect().top - room.top;
    box.current.scrollTop = Math.min(toTop, last.getBoundingClientRect().bottom - room.bottom + MARGIN);
  }, []);
  return (
    <div class="pinned" tabIndex={0} ref={box}>
      <Blocks blocks={blocks} />
    </div>
  );
}

/** A question's opening. Once it has scrolled away, it can be pinned above the part being answered. */
export function Stem({ blocks }: { readonly blocks: readonly Block[] }): VNode {
  const stem = useRef<HTMLDivElement>(null);
  const [isAway, setAway] = useState(false);
  const [isPinned, setPinned] = useState(false);
  useEffect(() => {
    // The margin counts everything below the screen as in view.
    const observer = new IntersectionObserver(
      (entries) => setAway(entries.at(-1)?.isIntersecting === false),
      { rootMargin: '0px 0px 1000000px' },
    );
    if (stem.current) observer.observe(stem.current);
    return () => observer.disconnect();
  }, []);
  const toggle = (): void => {
    setPinned(!isPinned);
    // A part's own figure must not end up under the pinned data.
    const figures = stem.current?.parentElement?.querySelectorAll('.part .figure') ?? [];
    const figure = [...figures].find(isOnScreen);
    if (!isPinned) bringIntoView(() => figure);
  };
  return (
    <>
      <div class="stem" ref={stem}>
        <Blocks blocks={blocks} />
      </div>
      <div class="pin">
        {isAway && isPinned && <Pinned blocks={blocks} />}
        {isAway && (
          <Button expanded={isPinned} onClick={toggle}>
            {isPinned ? 'Hide' : 'Show'} the data
          </Button>
        )}
      </div>
    </>
  );
}
