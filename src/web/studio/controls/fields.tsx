import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  /** A line of help. */
  readonly help?: ComponentChildren;
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  readonly fault?: string;
  /** Makes it a box of several lines. */
  readonly rows?: number;
  readonly isNumber?: boolean;
}

export function TextField(props: TextProps): VNode {
  const { label, value, onChange, help, placeholder, fault, rows, isNumber } = props;
  const id = useId();
  const shared = {
    id,
    value,
    placeholder,
    'aria-describedby': `${id}-help`,
    'aria-invalid': fault !== undefined,
  };
  return (
    <div class={`labelled ${isNumber ? 'short' : ''}`}>
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      ) : (
        <input
          {...shared}
          type="text"
          autocomplete="off"
          inputMode={isNumber ? 'numeric' : undefined}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      <span id={`${id}-help`} class={`aside ${fault ? 'wrong' : ''}`} aria-live="polite">
        {fault ?? help}
      </span>
    </div>
  );
}

interface OptionsProps<Value> extends FieldProps<Value> {
  /** Each value, its name, and for radio buttons a line about it. */
  readonly options: readonly (readonly [Value, string, string?])[];
}

export function SelectField<Value extends string>(props: OptionsProps<Value>): VNode {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {options.map(([each, name]) => (
          <option value={each}>{name}</option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons, as cards side by side. */
export function Choices<Value extends string>(props: OptionsProps<Value>): VNode {
  const { label, value, onChange, options } = props;
  const id = useId();
  return (
    <fieldset class="picks">
      <legend>{label}</legend>
      {options.map(([each, name, about]) => (
        <label>
          <input type="radio" name={id} checked={each === value} onChange={() => onChange(each)} />
          <span>
            <strong>{name}</strong> <span class="aside">{about}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function Tick({
  label,
  value,
  onChange,
  help,
  isDisabled,
}: FieldProps<boolean> & { readonly isDisabled?: boolean }): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        disabled={isDisabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label} {help && <span class="aside">{help}</span>}
      </span>
    </label>
  );
}

interface MoreProps {
  readonly summary: string;
  /** It begins open if something in it has been set. */
  readonly isInUse?: boolean;
  readonly children: ComponentChildren;
}

/** Settings that most people can leave alone. */
export function More({ summary, isInUse = false, children }: MoreProps): VNode {
  const [isOpen, setOpen] = useState(isInUse);
  return (
    <details class="more" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
