import { runServer } from '@foothold/service-kit/http';
import { buildSandbox } from './build-sandbox';

runServer(buildSandbox);
