import type { UserData } from '../learners/user-data';

export const labData: UserData = {
  name: 'labs',
  read: () => Promise.resolve([]),
  erase: () => Promise.resolve(),
};
