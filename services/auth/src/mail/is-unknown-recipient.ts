export interface SmtpFailure extends Error {
  command?: string;
  responseCode?: number;
}

// Servers give a permanent code for troubles of the sender's too: relaying, a quota, a login.
const sendersTrouble = /\b5\.(7\.\d+|[345]\.[35])\b|quota|limit|exceed|too many|relay|authenticat/i;

/** Only this ends the tries. Any other refusal passes, or is one that the owner can mend. */
export function isUnknownRecipient({ command, responseCode = 0, message }: SmtpFailure): boolean {
  const withoutAddresses = message.replace(/\S+@\S+/g, '');
  return command === 'RCPT TO' && responseCode >= 550 && !sendersTrouble.test(withoutAddresses);
}
