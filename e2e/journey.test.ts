import { test } from './support/fixtures';
import { walkJourney } from './support/journey';

test('a visitor signs up, pays, learns and earns a certificate, by keyboard alone', ({
  browser,
  page,
  site,
  admin,
}) => walkJourney({ browser, page, site, admin }));
