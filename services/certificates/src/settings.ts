import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import type { z } from 'zod';

export const certificatesSettings = serviceSettings.extend({});

export type CertificatesSettings = z.output<typeof certificatesSettings>;
export type CertificatesService = Service<CertificatesSettings>;
export type CertificatesToolkit = Toolkit<CertificatesSettings>;
