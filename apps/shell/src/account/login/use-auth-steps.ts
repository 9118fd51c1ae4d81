import { hasErrorCode } from '@foothold/api-client';
import type { LoginReply } from '@foothold/contracts';
import { startTransition, useEffect, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { readAwaitedCode, storeAwaitedCode, type AwaitedCode } from './awaited-code';

type Mode = 'login' | 'signup';

/** Any of the calls that can end in a session. */
export type LoginRequest = (totp?: string) => Promise<LoginReply>;

export interface CredentialsDetails {
  email?: string;
  notice?: string;
}

type Step =
  | ({ name: 'credentials' } & CredentialsDetails)
  | ({ name: 'code' } & AwaitedCode)
  | { name: 'totp'; send: (totp: string) => Promise<void> }
  | { name: 'done'; login: LoginReply };

/** What the page that sent someone here wants: to have them back, or to tell them something. */
interface RouterState {
  returnTo?: string;
  notice?: string;
}

function firstStep(mode: Mode): Step {
  const awaited = readAwaitedCode();
  return awaited?.purpose === mode ? { name: 'code', ...awaited } : { name: 'credentials' };
}

/** Where someone is in signing up or logging in, and the moves from there. */
export function useAuthSteps() {
  const [query, setQuery] = useSearchParams();
  const { returnTo, notice } = (useLocation().state ?? {}) as RouterState;
  const mode: Mode = query.get('mode') === 'signup' ? 'signup' : 'login';
  const [step, setStep] = useState(() => firstStep(mode));

  useEffect(() => storeAwaitedCode(step.name === 'code' ? step : undefined), [step]);

  async function logIn(request: LoginRequest, totp?: string): Promise<void> {
    try {
      setStep({ name: 'done', login: await request(totp) });
    } catch (error) {
      if (!hasErrorCode(error, 'TOTP_REQUIRED')) throw error;
      setStep({ name: 'totp', send: (code) => logIn(request, code) });
    }
  }

  return {
    mode,
    returnTo,
    notice,
    step,
    logIn,
    awaitCode: (email: string) =>
      setStep({ name: 'code', purpose: mode, email, sentAt: Date.now() }),
    // The router changes the mode in a transition. A step that came sooner would show the wrong
    // form for a moment, and lose what was typed into it.
    startOver: (email?: string) => startTransition(() => setStep({ name: 'credentials', email })),
    goToLogin: (details: CredentialsDetails) =>
      startTransition(() => {
        setQuery({}, { replace: true, state: { returnTo } });
        setStep({ name: 'credentials', ...details });
      }),
  };
}

export type AuthSteps = ReturnType<typeof useAuthSteps>;
