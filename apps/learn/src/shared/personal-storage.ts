import { session } from '@foothold/session';

/** A JSON value kept on this device for whoever is logged in. Logging out clears it. */
export function personalStorage<Value>(name: string) {
  const key = () => `${name} ${session.userId()}`;

  return {
    read(): Value | undefined {
      try {
        return (JSON.parse(localStorage.getItem(key()) ?? 'null') as Value | null) ?? undefined;
      } catch {
        return undefined;
      }
    },

    /** `undefined` removes the value. */
    write(value: Value | undefined) {
      try {
        if (value === undefined) localStorage.removeItem(key());
        else if (session.userId()) localStorage.setItem(key(), JSON.stringify(value));
      } catch {
        // Storage can be blocked or full. The page then works only while online.
      }
    },
  };
}
