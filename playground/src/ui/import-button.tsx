import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from './button.js';

interface ImportButtonProps {
  readonly label: string;
  readonly className?: string;
  readonly onFile: (file: File) => void;
}

export function ImportButton({ label, className, onFile }: ImportButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button className={className} onClick={() => input.current?.click()}>
        <Upload /> {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again, once it is mended, would fire no event.
          target.value = '';
        }}
      />
    </>
  );
}
