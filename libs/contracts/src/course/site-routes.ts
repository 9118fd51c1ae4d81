import { z } from 'zod';
import { defineRoutes } from '../route';
import { courseSummary } from './course-summary';
import { infoPageCopy, infoPageSlug, landingCopy, siteFeature } from './site-copy';
import { siteIdentity } from './site-identity';

const publicSite = z.object({
  identity: siteIdentity,
  /** The owner's link to a messaging service, with its first words filled in. */
  chatUrl: z.string().optional(),
  features: z.array(siteFeature),
  landing: landingCopy,
  course: courseSummary,
});
export type PublicSite = z.infer<typeof publicSite>;

const infoPage = infoPageCopy.extend({
  slug: infoPageSlug,
  sections: z.array(z.object({ heading: z.string(), html: z.string() })),
});
export type InfoPage = z.infer<typeof infoPage>;

export const siteRoutes = defineRoutes({
  'GET /api/course/site': {
    summary: "The landing page's words, the owner's details and a summary of the course",
    access: 'public',
    response: publicSite,
  },
  'GET /api/course/site/pages/:slug': {
    summary: 'An information page, with its sections as safe HTML',
    access: 'public',
    params: z.object({ slug: infoPageSlug }),
    response: infoPage,
  },
});
