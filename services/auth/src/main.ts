import { runService } from '@foothold/service-kit';
import { authService } from '.';

runService(authService);
