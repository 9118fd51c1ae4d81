import { z } from 'zod';
import { feedItem, feedOf, feedQuery } from './feed';
import { defineRoutes } from './route';
import type { ServiceName } from './services';
import { idParams, okReply, userId } from './shared-schemas';

const auditEntry = feedItem.extend({
  /** An administrator's address, or where the action came from, such as "Command line". */
  actor: z.string(),
  action: z.string(),
  target: z.string(),
  /** The learner whom it concerns, unless they have been erased. */
  learnerId: userId.nullable(),
  details: z.array(z.tuple([z.string(), z.string()])),
  /** False while the action runs, and for good if it broke off. */
  isConfirmed: z.boolean(),
});
export type AuditEntry = z.infer<typeof auditEntry>;

const failedJob = feedItem.extend({
  title: z.string(),
  /** Which one of its kind, such as a mail's address and subject. */
  about: z.string(),
  /** What goes undone for as long as it fails. */
  effect: z.string(),
  cause: z.string(),
  /** The error's own words. Null for a job that holds a secret, which they might quote. */
  error: z.string().nullable(),
  failures: z.int(),
  canGiveUp: z.boolean(),
});
export type FailedJob = z.infer<typeof failedJob>;

const checkResult = z.object({
  title: z.string(),
  /** A `problem` stands in the way of selling; a `warning` does not. */
  status: z.enum(['problem', 'warning', 'ok']),
  finding: z.string(),
  /** Names of settings, addresses and commands are in backticks. */
  fix: z.string().optional(),
  /** The pages on which to fix it. */
  links: z.array(z.object({ label: z.string(), to: z.string() })).optional(),
  /** Something that the owner can do from the checklist itself. */
  offer: z.enum(['test-mail', 'record-backup']).optional(),
});
export type CheckResult = z.infer<typeof checkResult>;

const onOneJob = {
  access: 'admin',
  params: idParams,
  response: okReply,
} as const;

const templates = defineRoutes({
  'GET /audit': {
    summary: "This service's part of the audit log, newest first",
    access: 'admin',
    query: feedQuery,
    response: feedOf(auditEntry),
  },
  'GET /jobs': {
    summary: "This service's failing messages and scheduled tasks, newest first",
    access: 'admin',
    query: feedQuery,
    response: feedOf(failedJob).extend({ total: z.int() }),
  },
  'POST /jobs/retry': {
    summary: 'Retry all failed jobs',
    access: 'admin',
    response: z.object({ count: z.int() }),
  },
  'POST /jobs/:id/retry': { summary: 'Retry a failed job', ...onOneJob },
  'DELETE /jobs/:id': { summary: 'Give up on a failed job; only mail can be dropped', ...onOneJob },
  'GET /metrics': {
    summary: "This replica's figures, for Prometheus",
    access: 'monitor',
    response: { contentType: 'text/plain' },
  },
  'GET /readiness': {
    summary: "Run this service's part of the Ready to sell checklist",
    access: 'admin',
    response: z.object({ checks: z.array(checkResult) }),
  },
});

type Templates = typeof templates;

type StandardRoutes<Service extends ServiceName> = {
  [
    Key in keyof Templates as Key extends `${infer Method} ${infer Path}`
      ? `${Method} /api/${Service}/admin${Path}`
      : never
  ]: Templates[Key];
};

/** What service-kit serves for every service, under `/api/<service>/admin`. */
export function standardRoutesOf<Service extends ServiceName>(service: Service) {
  const entries = Object.entries(templates).map(([key, contract]) => [
    key.replace(' ', ` /api/${service}/admin`),
    contract,
  ]);
  return Object.fromEntries(entries) as StandardRoutes<Service>;
}
