import type { FindingSeverity } from 'grudgebook';
import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { success: CircleCheck, info: Info, warning: TriangleAlert, error: CircleX };

interface NoteProps {
  readonly tone: FindingSeverity;
  readonly children: ReactNode;
}

/** A tinted message, with an icon so that the tone does not rest on colour. */
export function Note({ tone, children }: NoteProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="note" data-tone={tone}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}
