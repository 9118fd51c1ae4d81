import { ApiError } from '@foothold/api-client';
import { Alert, Button } from '@foothold/ui';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useIsInteractive } from './use-is-interactive';

interface Props {
  label: string;
  submitLabel: string;
  submitVariant?: 'primary' | 'secondary';
  send: (field: (name: string) => string) => Promise<unknown>;
  success: ReactNode;
  describeFailure: (error: unknown) => string;
  className?: string;
  children: ReactNode;
}

/** A refusal that the person can act on, in the server's words. */
function adviceIn(error: unknown) {
  const hasAdvice =
    error instanceof ApiError && ['BAD_INPUT', 'TOO_MANY_REQUESTS'].includes(error.code);
  return hasAdvice ? error.message : undefined;
}

/** A form that the browser validates. It is emptied only when it has been sent. */
export function PublicForm(props: Props) {
  const { label, submitLabel, submitVariant, send, success, describeFailure } = props;
  const [pending, setPending] = useState(false);
  const [outcome, setOutcome] = useState<{ tone: 'success' | 'danger'; message: ReactNode }>();
  const canSend = useIsInteractive();

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const values = new FormData(form);

    setOutcome(undefined);
    setPending(true);
    try {
      await send((name) => values.get(name) as string);
      form.reset();
      setOutcome({ tone: 'success', message: success });
    } catch (error) {
      setOutcome({ tone: 'danger', message: adviceIn(error) ?? describeFailure(error) });
    } finally {
      setPending(false);
    }
  }

  // Before the scripts arrive, any other method would leave the page and lose what was typed.
  // A `disabled` button would stop that too, but Chrome is slow to enable one.
  return (
    <form method="dialog" aria-label={label} className={props.className} onSubmit={submit}>
      {props.children}
      <Button type="submit" variant={submitVariant} pending={pending} idle={!canSend}>
        {submitLabel}
      </Button>
      {outcome && <Alert tone={outcome.tone}>{outcome.message}</Alert>}
    </form>
  );
}
