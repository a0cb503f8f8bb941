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
