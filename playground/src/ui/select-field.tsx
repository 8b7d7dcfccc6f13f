import { useId, type ReactNode } from 'react';

interface SelectFieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** A value is any JSON, or undefined. */
  readonly options: readonly (readonly [value: Value, text: string])[];
  /** Puts the label beside a smaller box. */
  readonly inline?: boolean;
  readonly onChange: (value: Value) => void;
}

/** Text stands for itself. Anything else gets a mark that cannot be typed into a name. */
function toKey(value: unknown): string {
  return typeof value === 'string' ? value : `\n${JSON.stringify(value)}`;
}

export function SelectField<Value>(props: SelectFieldProps<Value>): ReactNode {
  const { label, value, options, inline, onChange } = props;
  const id = useId();

  return (
    <div className={inline ? 'field inline' : 'field'}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={toKey(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([each, text]) => (
          <option key={toKey(each)} value={toKey(each)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
