import { runServer } from '@foothold/service-kit/http';
import { buildGateway } from '.';

runServer(buildGateway);
