import { runService } from '@foothold/service-kit';
import { certificatesService } from '.';

runService(certificatesService);
