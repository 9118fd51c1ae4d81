/** The library is loaded only when there is something to send. */
export async function connectSmtp(url: string) {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    pool: true,
    connectionTimeout: 5000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });
}
