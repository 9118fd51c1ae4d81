import type { UserData } from '../learners/user-data';

export const discussionData: UserData = {
  name: 'discussion',
  read: () => Promise.resolve([]),
  erase: () => Promise.resolve(),
};
