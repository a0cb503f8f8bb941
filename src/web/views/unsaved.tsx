import type { RenderableProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { WorkTrouble } from '../../student/homework/saved.js';
import { bringIntoView } from './in-view.js';

const REASONS: Readonly<Record<WorkTrouble, string>> = {
  blocked: 'this browser is not letting the page save',
  full: 'this browser’s storage is full',
  unreadable: 'earlier work here could not be read, and has been left as it is',
  'too-long': 'your answers are longer than the course site will keep',
  'lms-failed': 'the course site did not take them',
  preview: 'the course site has opened this only for you to look at',
};

/** Goes under an answer, since the notice at the top of the page may be far away. */
export function Unsaved({ trouble, children }: RenderableProps<{ readonly trouble: WorkTrouble }>): VNode {
  const note = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (note.current?.closest('.part:focus-within')) bringIntoView(() => note.current);
  }, []);
  return (
    <p class="not-saved" ref={note}>
      <strong>Not saved:</strong> {REASONS[trouble]}. Your latest answers will go if you close or reload the
      page. {children}
    </p>
  );
}
