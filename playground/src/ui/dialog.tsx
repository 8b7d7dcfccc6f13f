import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from './button.js';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing, unlike removing, hands the focus back to the button that opened it.
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={ref} className="panel" aria-labelledby={id} onClose={onClose}>
      <div className="row heading">
        <h2 id={id}>{title}</h2>
        <Button className="small" onClick={onClose}>
          Close
        </Button>
      </div>
      {children}
    </dialog>
  );
}
