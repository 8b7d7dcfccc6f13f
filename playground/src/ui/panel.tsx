import { useId, type ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  /** Its place in the order that a first visitor should follow. */
  readonly step?: number;
  readonly actions?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Panel({ title, step, actions, className = '', children }: PanelProps): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <div className="row heading">
        <h2>
          {step && <span className="step">{step}</span>}
          <span id={id}>{title}</span>
        </h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
