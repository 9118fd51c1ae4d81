import { ButtonLink, ErrorPanel, Loading, PageFrame, usePageTitle } from '@foothold/ui';

export function WaitingPage() {
  return (
    <PageFrame>
      <Loading />
    </PageFrame>
  );
}

interface ProblemPageProps {
  title: string;
  message: string;
  onRetry?: () => unknown;
}

export function ProblemPage({ title, message, onRetry }: ProblemPageProps) {
  usePageTitle(title);
  const home = (
    <ButtonLink to="/" variant="ghost">
      Back to Home
    </ButtonLink>
  );
  return (
    <PageFrame>
      <ErrorPanel titleAs="h1" title={title} message={message} onRetry={onRetry} action={home} />
    </PageFrame>
  );
}
