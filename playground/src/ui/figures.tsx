import type { ReactNode } from 'react';

/** A row of large numbers, each under its label's key. */
export function Figures({ of }: { readonly of: Record<string, number | string> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
