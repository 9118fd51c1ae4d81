import type { CourseToolkit } from '../settings';
import type { LabDefinition } from './load-labs';
import type { FindRepairFault } from './repair-checker';

export interface LabToolkit extends CourseToolkit {
  labs: LabDefinition[];
  findRepairFault: FindRepairFault;
}

export interface LabVisit {
  userId: string;
  labId: string;
}
