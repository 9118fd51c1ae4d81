/** The reply to a change that has nothing to report, once the change is made. */
export async function done(change?: Promise<unknown>) {
  await change;
  return { success: true } as const;
}
