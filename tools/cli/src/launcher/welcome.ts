import type { SandboxAdmin } from '../data-folder/sandbox-admin';

export function welcome(siteUrl: string, sandboxAdmin?: SandboxAdmin): string {
  if (!sandboxAdmin) return `Foothold is running at ${siteUrl}`;
  return `
Foothold is running in sandbox mode: no real mail, no real money.

  Site           ${siteUrl}
  Sandbox inbox  ${siteUrl}/sandbox
  Administrator  ${sandboxAdmin.email}
  Password       ${sandboxAdmin.password}

Login codes arrive in the sandbox inbox. Press Ctrl-C to stop.
`;
}
