import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  /** Quick presses all count. Otherwise a double click, or a key held down, is one press. */
  readonly repeats?: boolean;
}

/** Has no look of its own. Stays focusable when disabled, so that the keyboard keeps its place. */
export function BareButton({ disabled, repeats, onClick, ...rest }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-disabled={disabled}
      onClick={(event) => {
        if (disabled || (event.detail > 1 && !repeats)) event.preventDefault();
        else onClick?.(event);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && event.repeat && !repeats) event.preventDefault();
      }}
      {...rest}
    />
  );
}

export function Button({ className = '', ...rest }: ButtonProps): ReactNode {
  return <BareButton className={`button ${className}`} {...rest} />;
}
