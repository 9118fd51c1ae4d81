/** The part of Google Identity Services that Foothold uses. */
export interface GoogleIdentity {
  initialize(options: { client_id: string; callback(reply: { credential: string }): void }): void;
  renderButton(parent: HTMLElement, options: Record<string, string | number>): void;
}

declare global {
  interface Window {
    google?: { accounts?: { id?: GoogleIdentity } };
  }
}

const pollMs = 200;
const patienceMs = 20_000;

/** Adds Google's script to the page, and waits until its library is there. */
export async function loadGoogle(scriptUrl: string): Promise<GoogleIdentity> {
  const findLibrary = () => window.google?.accounts?.id;
  const script = Object.assign(document.createElement('script'), { src: scriptUrl });
  script.addEventListener('error', () => script.remove());
  if (!findLibrary()) document.head.append(script);

  for (let waitedMs = 0; ; waitedMs += pollMs) {
    const library = findLibrary();
    if (library) return library;
    if (!script.isConnected || waitedMs >= patienceMs) throw new Error('Google did not load');
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
}
