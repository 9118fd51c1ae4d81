import { CodeAttempt } from '../codes/code-attempt';
import { startAttempt } from '../codes/start-attempt';
import { hashNewPassword, isPassword } from '../passwords/hashing';
import type { AuthToolkit } from '../settings';
import { networkLimits } from '../shared/limits';

interface SignupInput {
  name: string;
  email: string;
  password: string;
  clientAddress: string;
}

/** No account is made yet: the name and password wait with the attempt for its code. */
export async function startSignup(toolkit: AuthToolkit, input: SignupInput): Promise<string> {
  const { name, email, password, clientAddress } = input;
  await toolkit.countTry(networkLimits.signUps, clientAddress);

  // One person signing up twice keeps one hash, so is not mistaken for two who compete.
  const earlier = await toolkit.db.manager.findOneBy(CodeAttempt, { email, purpose: 'signup' });
  const isRepeat = earlier && (await isPassword(password, earlier.passwordHash));
  const passwordHash = isRepeat ? earlier.passwordHash : await hashNewPassword(password);

  return startAttempt(toolkit, { purpose: 'signup', email, name, passwordHash });
}
