import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AS_TYPED } from './pieces.js';

interface OpenFormProps {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly button: string;
  readonly placeholder?: string;
  readonly initial?: string;
  /** Opens what the text names, or gives the reason that it cannot. */
  readonly open: (typed: string) => string | undefined;
}

/** One box, for a question code or a student id. */
export function OpenForm({ id, label, help, button, placeholder, initial = '', open }: OpenFormProps): VNode {
  const [typed, setTyped] = useState(initial);
  const [fault, setFault] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    setFault(open(typed));
  };
  return (
    <form class="card open-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <p id={`${id}-help`} class="aside">
        {help}
      </p>
      <div class="actions">
        <input
          {...AS_TYPED}
          id={id}
          value={typed}
          placeholder={placeholder}
          enterkeyhint="go"
          aria-describedby={`${id}-help ${id}-fault`}
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="primary">{button}</button>
      </div>
      <p id={`${id}-fault`} role="alert">
        {fault}
      </p>
    </form>
  );
}
