export type Failure = 'gone' | 'setup' | 'retry' | 'refused';

const codes: [Failure, number[]][] = [
  // Opted out, not a number, not a mobile.
  ['gone', [21610, 21211, 21614]],
  // Credentials, a disabled region, a trial's limit, and a sender that is wrong or not registered.
  ['setup', [20003, 21408, 21608, 21212, 21606, 21659, 30032, 30034]],
  ['retry', [20429, 30001, 30003, 30008]],
];

/** What one of Twilio's error codes means, in a reply or in a callback. */
export function failureOf(code: unknown): Failure | undefined {
  return codes.find(([, known]) => known.includes(Number(code)))?.[0];
}
