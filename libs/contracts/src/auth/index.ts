import { authenticatorRoutes } from './authenticator-routes';
import { contactRoutes } from './contact-routes';
import { loginRoutes } from './login-routes';
import { newsletterRoutes } from './newsletter-routes';
import { passwordRoutes } from './password-routes';
import { profileRoutes } from './profile-routes';
import { sessionRoutes } from './session-routes';

export * from './account-fields';
export * from './account-rules';
export * from './contact-rules';
export * from './errors';
export * from './messages';
export type { Profile } from './profile-routes';
export * from './session-routes';

export const authRoutes = {
  ...authenticatorRoutes,
  ...contactRoutes,
  ...loginRoutes,
  ...newsletterRoutes,
  ...passwordRoutes,
  ...profileRoutes,
  ...sessionRoutes,
};
