import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button, type ButtonProps } from './button';

interface CopyButtonProps extends Omit<ButtonProps, 'children' | 'onClick' | 'value'> {
  value: string;
  label?: string;
}

type Outcome = 'Copied' | 'Copy failed';

const OUTCOME_SHOWN_MS = 2000;

export function CopyButton({
  value,
  label = 'Copy',
  variant = 'secondary',
  size = 'sm',
  ...props
}: CopyButtonProps) {
  const [outcome, setOutcome] = useState<Outcome>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('Copied');
    } catch {
      // The browser refused, or has no clipboard because the page came over plain HTTP.
      setOutcome('Copy failed');
    }
  }

  return (
    <Button {...props} variant={variant} size={size} onClick={copy}>
      {outcome === 'Copied' ? <Check /> : <Copy />}
      <span aria-live="polite">{outcome ?? label}</span>
    </Button>
  );
}
