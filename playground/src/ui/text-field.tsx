import { CircleX } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';

export interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  /** For a field whose column already has a heading. */
  readonly isLabelHidden?: boolean;
  /** Offered as it is typed in. Any other text is taken too. */
  readonly suggestions?: readonly string[];
  readonly error?: string | undefined;
  readonly onChange: (text: string) => void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { label, isLabelHidden, suggestions, error, onChange, ...input } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={isLabelHidden ? 'spoken' : undefined}>
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        list={suggestions && `${id}-list`}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-error`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      <p id={`${id}-error`} className="field-error" aria-live="polite">
        {error && <CircleX />}
        {error}
      </p>
    </div>
  );
}
