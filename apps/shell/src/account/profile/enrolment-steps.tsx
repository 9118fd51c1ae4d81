import { api } from '@foothold/session';
import { Button, Cluster, CopyButton, Dialog, saveFile, Stack } from '@foothold/ui';
import { useState } from 'react';
import { TotpForm } from '../shared/totp-form';
import styles from './enrolment-steps.module.css';

interface EnrolmentStepsProps {
  secret: string;
  qrCodeUrl: string;
  onEnrolled: () => unknown;
  onClose: () => void;
}

export function EnrolmentSteps({ secret, qrCodeUrl, onEnrolled, onClose }: EnrolmentStepsProps) {
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();

  async function confirm(totp: string) {
    const reply = await api('POST /api/auth/authenticator/confirm', { body: { totp } });
    setRecoveryCodes(reply.recoveryCodes);
    onEnrolled();
  }

  if (recoveryCodes) return <RecoveryCodes codes={recoveryCodes} onClose={onClose} />;
  return (
    <Dialog
      open
      onClose={onClose}
      title="Set up your authenticator"
      description="Scan this with any authenticator app, or type in the key. Then enter the code that the app shows."
    >
      <Stack gap={3} align="center">
        <img
          src={qrCodeUrl}
          alt="QR code of the key"
          width={192}
          height={192}
          className={styles.qrCode}
        />
        <code className={styles.key}>{secret}</code>
      </Stack>
      <TotpForm submitLabel="Turn on" send={confirm} />
    </Dialog>
  );
}

function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }) {
  const text = `${codes.join('\n')}\n`;
  return (
    <Dialog
      open
      onClose={onClose}
      title="Save your recovery codes"
      description="Each stands in for your app once. Keep them away from your phone. They will not be shown again."
      actions={<Button onClick={onClose}>I have saved them</Button>}
    >
      <ul className={styles.recoveryCodes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Cluster>
        <CopyButton value={text} />
        <Button
          variant="secondary"
          size="sm"
          onClick={() => saveFile('recovery-codes.txt', new Blob([text], { type: 'text/plain' }))}
        >
          Download
        </Button>
      </Cluster>
    </Dialog>
  );
}
