import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST_PIXELS = 9;
/** Below this, a line of working is easier to read as plain text. */
const CRAMPED_PIXELS = 11;

const isTooWide = (box: HTMLElement): boolean => box.scrollWidth > box.clientWidth;

/**
 * A column that is just off a phone's screen is easily missed. So what is too wide loses its padding, and is then set
 * smaller. What is still too wide scrolls, and must be within reach of the keyboard.
 */
export function shrinkToFit(within: HTMLElement): void {
  for (const box of within.querySelectorAll<HTMLElement>('.tight')) {
    box.classList.remove('tight', 'cramped');
    box.style.fontSize = '';
  }
  for (const box of [...within.querySelectorAll<HTMLElement>('.table, .display, pre, p')].filter(isTooWide)) {
    box.classList.add('tight');
    let size = parseFloat(getComputedStyle(box).fontSize);
    while (isTooWide(box) && size > SMALLEST_PIXELS) {
      size = Math.max(SMALLEST_PIXELS, (0.98 * size * box.clientWidth) / box.scrollWidth);
      box.style.fontSize = `${size}px`;
    }
    box.classList.toggle('cramped', size < CRAMPED_PIXELS);
    if (isTooWide(box)) box.tabIndex = 0;
  }
}

/** Inputs cannot be set smaller, so a table of them that is too wide has each of its rows set out as a block. */
export function stackToFit(grid: HTMLElement): void {
  grid.classList.remove('stacked');
  grid.classList.toggle('stacked', isTooWide(grid));
}

/** Fits an element when its content changes, and again when its width does: a phone turned, or a panel opened. */
export function useFit(fit: (box: HTMLElement) => void, content: unknown): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    let width = box.offsetWidth;
    fit(box);
    const observer = new ResizeObserver(() => {
      // An observer may not itself resize what it watches.
      if (box.offsetWidth !== width) requestAnimationFrame(() => fit(box));
      width = box.offsetWidth;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [content]);
  return ref;
}
