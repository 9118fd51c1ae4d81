import { formatDay } from './format-day';

it.each([
  '1st',
  '2nd',
  '3rd',
  '4th',
  '11th',
  '12th',
  '13th',
  '21st',
  '22nd',
  '23rd',
  '30th',
  '31st',
])('writes the %s', (day) => {
  const moment = new Date(Date.UTC(2027, 0, parseInt(day)));
  expect(formatDay(moment, 'UTC')).toBe(`${day} January 2027`);
});
