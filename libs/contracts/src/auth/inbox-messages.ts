import { z } from 'zod';
import { defineMessages } from '../message';

export const inboxMessages = defineMessages({
  /** One of many alike, such as an invitation. It never holds up a code or a receipt. */
  'mail.send-bulk': {
    queues: ['bulk'],
    payload: z.object({
      to: z.string(),
      subject: z.string(),
      paragraphs: z.array(z.string()),
      action: z.object({ label: z.string(), url: z.url() }).optional(),
      footnote: z.string().optional(),
    }),
    holdsSecret: true,
  },
  /** Asks for the next batch. Each batch asks for the one after it, so the queue stays short. */
  'announcement.continue': { queues: ['bulk'], payload: z.object({ announcementId: z.uuid() }) },
});
