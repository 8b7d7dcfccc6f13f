import type { ReactNode } from 'react';
import { SettingField } from './setting-field.js';

const NUMBER = /^[-−+]?(\d+[.,]?\d*|[.,]\d+)$/;
/** "1,000" is one to half the world, and a thousand to the rest. */
const AMBIGUOUS = /^\D?[1-9]\d{0,2},\d{3}$/;

interface NumberFieldProps {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onCommit: (value: number) => void;
}

function toNumber(text: string): number {
  return NUMBER.test(text) ? Number(text.replace(',', '.').replace('−', '-')) : NaN;
}

/** Takes a decimal point or comma. A browser's own number field reads "1,5" as 15. */
export function NumberField({ value, min, max, onCommit, ...field }: NumberFieldProps): ReactNode {
  const check = (text: string): string | undefined => {
    if (AMBIGUOUS.test(text)) return `Write ${text.replace(',', '')} or ${text.replace(',', '.')}.`;
    const typed = toNumber(text);
    return typed >= min && typed <= max ? undefined : `Enter a number from ${min} to ${max}.`;
  };
  return (
    <SettingField
      {...field}
      // A phone's decimal keypad may have no minus sign.
      inputMode={min < 0 ? 'text' : 'decimal'}
      value={String(value)}
      check={check}
      onCommit={(text) => onCommit(toNumber(text))}
    />
  );
}
