import type { ComponentProps, ReactNode } from 'react';

/** Stays focusable when disabled, so that a keyboard user does not lose their place. */
export function Button({
  disabled,
  onClick,
  className = '',
  ...rest
}: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className={`button ${className}`}
      aria-disabled={disabled}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
