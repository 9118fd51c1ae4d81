import { isUnknownRecipient } from './is-unknown-recipient';

const refusal = (message, command = 'RCPT TO') =>
  Object.assign(new Error(message), { command, responseCode: Number.parseInt(message) });

it.each(['550 5.1.1 No such user', '550 <nolimit@example.test> unknown', '553 Bad address'])(
  'gives up after "%s"',
  (message) => expect(isUnknownRecipient(refusal(message))).toBe(true),
);

it.each([
  ['550 5.4.5 Try tomorrow'],
  ['550 Domain has exceeded the max emails per hour'],
  ['554 5.7.1 Denied'],
  ['550 Relay not permitted'],
  ['452 4.2.2 Mailbox full'],
  ['550 No such sender', 'MAIL FROM'],
])('tries again after "%s"', (message, command = undefined) => {
  expect(isUnknownRecipient(refusal(message, command))).toBe(false);
});
