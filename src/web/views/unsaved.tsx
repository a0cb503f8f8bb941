import type { RenderableProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WorkTrouble } from '../../student/homework/saved.js';
import { bringIntoView } from './in-view.js';

/** Why work is not saved. */
export const TROUBLES: Readonly<Record<WorkTrouble, string>> = {
  blocked: 'this browser is not letting the page save',
  full: 'this browser’s storage is full',
  unreadable: 'earlier work here is damaged, or from a newer page, and has been left as it is',
  'too-long':
    'your answers are longer than the course site will keep between visits, though you can hand them in',
  'lms-failed':
    'the course site did not take them; you may be offline or logged out, or the activity may have closed',
  preview: 'the course site has opened this only for you to look at, and takes no hand-in',
};

/** Goes under an answer, since the notice at the top of the page may be far away. */
export function Unsaved({ trouble, children }: RenderableProps<{ readonly trouble: WorkTrouble }>): VNode {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (note.current?.closest('.part:focus-within')) bringIntoView(() => note.current);
  }, []);
  return (
    <p class="not-saved" ref={note}>
      <strong>Not saved:</strong> {TROUBLES[trouble]}. Your latest answers will go if you close or reload the
      page. {children}
    </p>
  );
}
