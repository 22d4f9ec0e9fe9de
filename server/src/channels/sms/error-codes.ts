/** `goneIfRepeated` is a failure that may pass when it happens once. */
export type Failure = 'gone' | 'goneIfRepeated' | 'setup' | 'retry' | 'refused';

interface TwilioError {
  failure: Failure;
  /** A sentence without its full stop. */
  words: string;
}

const errors: Record<number, [Failure, string]> = {
  21610: ['gone', 'The number has opted out'],
  21211: ['gone', 'The number is not valid'],
  21614: ['gone', 'The number is not a mobile one'],
  30005: ['goneIfRepeated', 'The handset is unknown to its carrier'],
  30006: ['goneIfRepeated', 'The number is a landline, or its carrier cannot be reached'],
  20003: ['setup', 'Twilio refuses the account SID or the auth token'],
  21212: ['setup', 'The sender is not a valid number or sender ID'],
  21606: ['setup', 'The sender cannot send text messages'],
  21608: ['setup', 'A trial account can only text verified numbers'],
  21659: ['setup', "The sender is not one of Twilio's numbers"],
  21660: ['setup', 'The sender belongs to another Twilio account'],
  30032: ['setup', 'The toll-free sender has not been verified'],
  30034: ['setup', 'The sender is not registered for A2P 10DLC, which US carriers demand'],
  20429: ['retry', 'Twilio has too many requests from this account'],
  30001: ['retry', "The sender's queue at Twilio is full"],
  30003: ['retry', 'The handset is switched off or out of reach'],
  30008: ['retry', 'The carrier gave no reason'],
  21408: ['refused', "The account's geographic permissions leave out this number's region"],
  30007: ['refused', 'It was filtered as spam'],
};

/** What one of Twilio's error codes means, in a reply or in a callback. */
export function twilioError(code: unknown): TwilioError | undefined {
  const known = errors[Number(code)];
  return known && { failure: known[0], words: known[1] };
}
