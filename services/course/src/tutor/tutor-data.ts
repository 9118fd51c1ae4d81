import type { UserData } from '../learners/user-data';

export const tutorData: UserData = {
  name: 'tutor',
  read: () => Promise.resolve([]),
  erase: () => Promise.resolve(),
};
