import PostalMime from 'postal-mime';

export type ReceivedMail = Awaited<ReturnType<typeof parseMail>> & { id: string; to: string };

export async function parseMail(source: Buffer) {
  const mail = await PostalMime.parse(source, { attachmentEncoding: 'base64' });
  return {
    receivedAt: new Date().toISOString(),
    subject: mail.subject ?? '',
    text: mail.text ?? '',
    html: mail.html ?? '',
    headers: Object.fromEntries(mail.headers.map(({ key, value }) => [key, value])),
    attachments: mail.attachments.map(({ filename, mimeType, content }) => ({
      filename: filename ?? 'attachment',
      contentType: mimeType,
      base64: content as string,
    })),
  };
}
