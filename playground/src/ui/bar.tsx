import type { ReactNode } from 'react';

/** Draws a share from 0 to 1. It is decoration: write the figure beside it. */
export function Bar({ share }: { readonly share: number }): ReactNode {
  return (
    <div className="bar" aria-hidden>
      <div style={{ width: `${share * 100}%` }} />
    </div>
  );
}
