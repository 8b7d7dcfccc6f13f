import type { ReactNode } from 'react';
import { Note } from '../ui/note.js';
import { Toast } from '../ui/toast.js';
import type { Desk } from './use-desk.js';

export function DeskNotices<Work>({ desk }: { readonly desk: Desk<Work> }): ReactNode {
  return (
    <>
      <div className="not-kept" role="status">
        {!desk.isKept && (
          <Note tone="warning">
            <strong>A reload will lose these changes.</strong> This browser’s storage is full or
            switched off.
          </Note>
        )}
      </div>
      <Toast notice={desk.notice} onDismiss={() => desk.notify()} />
    </>
  );
}
