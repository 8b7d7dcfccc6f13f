import type { FindingSeverity } from 'grudgebook';
import type { ReactNode } from 'react';
import { Button } from './button.js';
import { Note } from './note.js';

export interface Notice {
  readonly tone: FindingSeverity;
  readonly title: string;
  readonly detail?: string;
  readonly remedy?: { readonly label: string; readonly run: () => void };
}

interface ToastProps {
  readonly notice: Notice | undefined;
  readonly onDismiss: () => void;
}

/** Floats over the page, so it is seen wherever the page is scrolled to. It has no timer. */
export function Toast({ notice, onDismiss }: ToastProps): ReactNode {
  return (
    <div className="toast" role="alert">
      {notice && (
        <Note tone={notice.tone}>
          <div>
            <strong>{notice.title}</strong>
            <p>{notice.detail}</p>
          </div>
          <div className="row">
            {notice.remedy && (
              <Button className="small" onClick={notice.remedy.run}>
                {notice.remedy.label}
              </Button>
            )}
            <Button className="small" onClick={onDismiss}>
              Dismiss
            </Button>
          </div>
        </Note>
      )}
    </div>
  );
}
