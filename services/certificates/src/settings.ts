import { serviceSettings, type Service, type Toolkit } from '@foothold/service-kit';
import type { z } from 'zod';
import type { Printer } from './printing/create-printer';

export const certificatesSettings = serviceSettings.extend({});

type CertificatesSettings = z.output<typeof certificatesSettings>;
export type CertificatesToolkit = Toolkit<CertificatesSettings> & { printer: Printer };
export type CertificatesService = Service<CertificatesSettings> & CertificatesToolkit;
