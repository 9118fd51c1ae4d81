import { Download } from 'lucide-react';
import { useState } from 'react';
import { Text } from '../content/text';
import { saveFile } from '../helpers/save-file';
import { Button, type ButtonProps } from './button';

interface DownloadButtonProps extends Omit<ButtonProps, 'onClick' | 'pending'> {
  filename: string;
  load: () => Promise<Blob>;
}

/** For a file that needs a login, and so cannot be a link. */
export function DownloadButton({ filename, load, children, ...props }: DownloadButtonProps) {
  const [state, setState] = useState<'idle' | 'loading' | 'failed'>('idle');

  async function download() {
    setState('loading');
    try {
      saveFile(filename, await load());
      setState('idle');
    } catch {
      setState('failed');
    }
  }

  return (
    <div>
      <Button variant="secondary" {...props} pending={state === 'loading'} onClick={download}>
        {state !== 'loading' && <Download />}
        {children}
      </Button>
      {state === 'failed' && (
        <Text role="alert" size="sm" tone="danger">
          The download failed. Please try again.
        </Text>
      )}
    </div>
  );
}
