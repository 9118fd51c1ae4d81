import type { z } from 'zod';

/** Who may call a route. `buyer` and `examinee` are decided by the course service. */
export type Access = 'public' | 'learner' | 'buyer' | 'examinee' | 'admin' | 'internal';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface RouteContract {
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** `'bytes'` hands over the body unparsed, for signed webhooks and uploaded files. */
  body?: z.ZodType | 'bytes';
  maxBodyBytes?: number;
  /** Fields that the schema does not name are left out of the reply. */
  response: z.ZodType | FileResponse;
}

export interface FileResponse {
  contentType: string;
}

/** Declares routes by keys such as `'GET /api/course/chapters/:id'`. */
export function defineRoutes<const Routes extends Record<`${Method} /${string}`, RouteContract>>(
  routes: Routes,
): Routes {
  return routes;
}
