import type { ReactNode } from 'react';

/**
 * On a narrow screen, holds the result of every control in view at the foot of the window. It only
 * repeats what the panels say, so screen readers skip it.
 */
export function Glance({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="glance" aria-hidden>
      {children}
    </div>
  );
}
