import { ButtonLink } from '@foothold/ui';
import { ArrowRight } from 'lucide-react';
import { useNextStep } from './use-next-step';

export function NextStepButton({ fullWidth }: { fullWidth?: boolean }) {
  const { label, path } = useNextStep('/dashboard');
  return (
    <ButtonLink to={path} size="lg" fullWidth={fullWidth}>
      {label}
      <ArrowRight />
    </ButtonLink>
  );
}
