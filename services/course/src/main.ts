import { runService } from '@foothold/service-kit';
import { courseService } from '.';

runService(courseService);
