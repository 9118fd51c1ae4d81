import type { SandboxAdmin } from '../data-folder/sandbox-admin';
import { commandLine } from '../installation';

export function welcome(siteUrl: string, sandboxAdmin?: SandboxAdmin): string {
  if (!sandboxAdmin) {
    return `Foothold is running at ${siteUrl}\nTo check its settings, run: ${commandLine('doctor')}`;
  }
  return `
Foothold is running in sandbox mode: no real mail, no real money.

  Site           ${siteUrl}
  Sandbox inbox  ${siteUrl}/sandbox
  Administrator  ${sandboxAdmin.email}
  Password       ${sandboxAdmin.password}

Login codes arrive in the sandbox inbox. Press Ctrl-C to stop.
`;
}
