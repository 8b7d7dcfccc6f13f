import { useState, type ReactNode } from 'react';
import { TextField, type TextFieldProps } from './text-field.js';

interface SettingFieldProps extends Omit<TextFieldProps, 'value' | 'error' | 'onChange'> {
  readonly value: string;
  /** What is wrong with a text, if anything. */
  readonly check?: (text: string) => string | undefined;
  readonly onCommit: (text: string) => void;
}

/**
 * A field whose text takes effect on Enter or on leaving it, so that no half-typed value does.
 * Escape brings back the value that is in force.
 */
export function SettingField({ value, check, onCommit, ...field }: SettingFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string }>();
  // The value changed under the draft, as by an undo.
  if (draft && draft.over !== value) setDraft(undefined);
  const text = draft?.text.trim() ?? value;
  const error = text === value ? undefined : check?.(text);

  const commit = (): void => {
    if (error) return;
    setDraft(undefined);
    if (text !== value) onCommit(text);
  };
  return (
    <TextField
      {...field}
      value={draft?.text ?? value}
      error={error}
      onChange={(typed) => setDraft({ text: typed, over: value })}
      onBlur={commit}
      onKeyDown={({ key }) => {
        if (key === 'Enter') commit();
        if (key === 'Escape') setDraft(undefined);
      }}
    />
  );
}
