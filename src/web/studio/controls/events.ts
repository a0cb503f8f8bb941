/** For a form's `onSubmit`: the page stays where it is. */
export const submitting =
  (work: () => void) =>
  (event: Event): void => {
    event.preventDefault();
    work();
  };

/** Whether a key is meant for a box of text, and so is no shortcut. */
export const isTyping = ({ target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement &&
  target.matches('textarea, input:not([type=radio], [type=checkbox], [type=file])');

/**
 * For an element around buttons that decide things. A decision brings the next item under the pointer, so the second
 * half of a double click, or a key that is held down, would decide that one unseen.
 */
export const ONCE_A_PRESS = {
  onClickCapture(event: MouseEvent): void {
    if (event.detail > 1) stopAtButton(event);
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') stopAtButton(event);
  },
} as const;

function stopAtButton(event: Event): void {
  if (!(event.target instanceof Element && event.target.closest('button:not([data-repeats])'))) return;
  event.preventDefault();
  event.stopPropagation();
}
