import type { Mail } from '@foothold/contracts';

/** A mail with all that its layouts print around it. */
export interface Letter extends Mail {
  brand: string;
  siteUrl: string;
  sender: string;
  unsubscribeUrl: string | undefined;
}

export function mailAsText(letter: Letter): string {
  const { paragraphs, code, action, footnote, sender, unsubscribeUrl } = letter;
  const blocks = [
    ...paragraphs,
    code,
    action && `${action.label}:\n${action.url}`,
    footnote,
    `-- \n${sender}`,
    unsubscribeUrl && `Unsubscribe:\n${unsubscribeUrl}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
