import { test } from './support/fixtures';
import { walkJourney } from './support/journey';

test('a visitor signs up, pays, watches, passes the exam and shows a certificate', ({
  browser,
  page,
  site,
  admin,
}) => walkJourney({ browser, page, site, admin }));
