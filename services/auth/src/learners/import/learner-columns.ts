/** The headings that other platforms, address books and people give each column. */
export const learnerColumns = {
  email: [
    'Email',
    'Email address',
    'Email ID',
    'E-mail 1 - Value',
    'Mail',
    'Mail ID',
    'Primary email',
    'Learner email',
    'Student email',
    'Student email address',
    'User email',
    'Customer email',
    'Purchaser email',
    'ईमेल',
  ],
  name: [
    'Name',
    'Full name',
    'Learner name',
    'Student name',
    'Name of student',
    'Name of the student',
    'Customer name',
    'नाम',
  ],
  firstName: [
    'First name',
    'First',
    'Given name',
    'Forename',
    'Student first name',
    'User first name',
  ],
  middleName: ['Middle name'],
  lastName: ['Last name', 'Last', 'Surname', 'Family name', 'Student last name', 'User last name'],
  status: ['Status'],
  suspended: ['Suspended', 'User deactivated'],
  hasCourse: ['Has the course'],
};

export type LearnerCells = Record<keyof typeof learnerColumns, string>;
