import { runLine } from '@foothold/lab-kit/shell';
import { serveRequests } from '../bench/serve-requests';

serveRequests(runLine);
