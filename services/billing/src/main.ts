import { runService } from '@foothold/service-kit';
import { billingService } from '.';

runService(billingService);
