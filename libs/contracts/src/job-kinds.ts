import type { MessageName } from './messages';

/** A kind of background job, in the words that the owner reads when it fails. */
export interface JobKind {
  title: string;
  effect: string;
  /** Only where dropping it leaves the services in agreement, and nobody without what they earned. */
  canGiveUp?: true;
}

export const messageKinds: Record<MessageName, JobKind> = {
  'mail.send': {
    title: 'Send a mail',
    effect: 'The mail has not gone out.',
    canGiveUp: true,
  },
  'mail.send-secret': {
    title: 'Send a login code or link',
    effect:
      'Somebody cannot sign up, log in, set a password or subscribe. They can ask for another.',
    canGiveUp: true,
  },
  'mail.send-bulk': {
    title: 'Send an invitation, or news of a reply',
    effect: 'One learner has not been sent it.',
    canGiveUp: true,
  },
  'announcement.continue': {
    title: 'Send an announcement',
    effect: 'Some of its readers have not been sent it yet.',
  },
  'password.forgotten': {
    title: 'Prepare a password reset',
    effect: 'Somebody is waiting for a link to set a new password. They can ask again.',
    canGiveUp: true,
  },
  'user.changed': {
    title: "Pass on a learner's name and address",
    effect: 'Parts of the site may show the old ones.',
  },
  'learners.imported': {
    title: 'Pass on imported learners',
    effect: 'Some of them may not have the course yet.',
  },
  'access.imported': {
    title: 'Pass on which imported learners have the course',
    effect: 'They can open the lessons, but only while the payments service is running.',
  },
  'user.erased': {
    title: "Erase a deleted account's data",
    effect: 'Some of their data is still stored.',
  },
  'access.changed': {
    title: 'Pass on who has the course',
    effect: 'A learner who was refunded may still open the lessons.',
  },
  'invoice.issued': {
    title: 'Prepare the mail with an invoice',
    effect: 'A buyer has not been sent their invoice or credit note.',
  },
  'video.uploaded': {
    title: 'Convert an uploaded video',
    effect: 'The chapter keeps its old video meanwhile.',
  },
  'exam.passed': {
    title: 'Issue a certificate',
    effect: 'A learner who passed is waiting for their certificate.',
  },
  'certificate.changed': {
    title: 'Prepare the mail about a certificate',
    effect: 'Its holder has not been told.',
  },
  'site.changed': {
    title: "Pass on the site's brand and contact details",
    effect: 'Mail, invoices and certificates may show the old ones.',
  },
};

const tidying = 'Nobody is affected, but spent records pile up.';

/** By the name given to `service.every`. */
export const taskKinds: Record<string, JobKind> = {
  'prune-kit-tables': { title: 'Clear spent counters', effect: tidying },
  'prune-spent-rows': { title: 'Clear expired codes and logins', effect: tidying },
  'sweep-documents': {
    title: 'Remove replaced PDFs and attachments',
    effect: 'Nobody is affected, but old files take up space.',
  },
  'continue-imports': {
    title: 'Carry on with an import of learners',
    effect: 'Imported learners may be waiting for the course, or for their invitation.',
  },
  'resume-announcements': {
    title: 'Carry on with a paused announcement',
    effect: 'Some of its readers have not been sent it yet.',
  },
  'sweep-videos': {
    title: 'Delete replaced videos and abandoned uploads',
    effect: 'They go on taking up storage.',
  },
  'reconcile-orders': {
    title: 'Look for payments that were not reported',
    effect: 'A buyer who closed the page after paying may be left without the course.',
  },
  'reconcile-refunds-and-disputes': {
    title: 'Look for refunds and disputes',
    effect: "Those begun on the payment provider's own site may be missing here.",
  },
  'recover-sales': {
    title: 'Recover the sales made since a restored backup',
    effect: 'Those who bought after the backup was made may be without the course.',
  },
  'regrade-attempts': {
    title: 'Finish a regrade of the exam',
    effect: 'A learner who now passes may be waiting for their certificate.',
  },
  'merge-answer-tallies': { title: 'Add up how often questions are missed', effect: tidying },
  'merge-progress-tallies': { title: 'Add up how far learners get', effect: tidying },
  'grade-overdue-attempts': {
    title: 'Mark exams whose time has run out',
    effect: 'A learner who left the exam gets no result until they come back.',
  },
};
