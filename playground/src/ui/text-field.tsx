import { CircleX } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly error?: string | undefined;
  readonly onChange: (text: string) => void;
}

export function TextField({ label, error, onChange, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        autoComplete="off"
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-error`}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      <p id={`${id}-error`} className="field-error" aria-live="polite">
        {error && <CircleX />}
        {error}
      </p>
    </div>
  );
}
