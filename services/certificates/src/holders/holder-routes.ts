import type { CertificatesService } from '../settings';
import { eraseHolder } from './erase-holder';
import { readHolderData } from './read-holder-data';
import { storeHolder } from './store-holder';

export function holderRoutes(service: CertificatesService) {
  service.consume('user.changed', storeHolder);
  service.consume('user.erased', eraseHolder);
  service.route('GET /api/certificates/my-data', ({ user }) => readHolderData(service, user.id));
}
