import { z } from 'zod';
import { type Feedback, feedback } from './feedback.ts';
import { sesNotices } from './ses.ts';

type Kind = Feedback['kind'];

/** Whatever a relay leaves out, or fills with something else, says nothing. */
const word = z.string().catch('');

/** The address, if one of `kinds` says what became of it. Every other event is understood, and changes nothing. */
function meaning(address: string, kinds: Record<string, Kind>, what: string): Feedback[] {
  const kind = new Map(Object.entries(kinds)).get(what.trim().toLowerCase());
  return kind ? feedback(kind, [address]) : [];
}

const postmarkKinds: Record<string, Kind> = {
  hardbounce: 'gone',
  bademailaddress: 'gone',
  manuallydeactivated: 'gone',
  spamcomplaint: 'complaint',
  unsubscribe: 'optOut',
};

const postmarkSuppression = z
  .object({ SuppressSending: z.literal(true), Recipient: z.string(), SuppressionReason: word, Origin: word })
  .transform(({ Recipient, SuppressionReason, Origin }) => {
    // An admin may undo what the team did by hand, but not what the reader did.
    const manualsuppression = Origin === 'Recipient' ? 'optOut' : 'gone';
    return meaning(Recipient, { ...postmarkKinds, manualsuppression }, SuppressionReason);
  });

const postmark = z
  .object({ RecordType: word, Type: word, Email: word })
  .refine(({ RecordType, Type, Email }) => RecordType || (Type && Email))
  .transform(({ Type, Email }) => meaning(Email, postmarkKinds, Type));

const sendGridKinds: Record<string, Kind> = {
  bounce: 'gone',
  spamreport: 'complaint',
  unsubscribe: 'optOut',
  'dropped: bounced address': 'gone',
  'dropped: invalid': 'gone',
  'dropped: spam reporting address': 'complaint',
  'dropped: unsubscribed address': 'optOut',
};

const sendGrid = z
  .object({ event: z.string(), email: word, type: word, reason: word })
  .transform(({ event, email, type, reason }) => {
    if (event === 'bounce' && /^(blocked|expired)$/.test(type)) return [];
    return meaning(email, sendGridKinds, event === 'dropped' ? `${event}: ${reason}` : event);
  });

/** Mailgun calls every failure that it has given up on permanent, a spam filter's refusal too. */
const mailgunKinds: Record<string, Kind> = {
  complained: 'complaint',
  'permanent: bounce': 'gone',
  'permanent: suppress-bounce': 'gone',
  'permanent: suppress-complaint': 'complaint',
  'permanent: suppress-unsubscribe': 'optOut',
};

const mailgun = z
  .object({ 'event-data': z.object({ event: word, recipient: word, severity: word, reason: word }) })
  .transform(({ 'event-data': { event, recipient, severity, reason } }) =>
    meaning(recipient, mailgunKinds, event === 'failed' ? `${severity}: ${reason}` : event),
  );

const belfry = z
  .object({ email: z.string(), type: z.string() })
  .transform(({ email, type }) => meaning(email, { bounce: 'gone', complaint: 'complaint' }, type));

const notice = z.union([sesNotices, mailgun, postmarkSuppression, postmark, sendGrid, belfry]);

/** Reads a relay's notification, or a list of them. Null if none has a shape that we know. */
export function readNotices(json: unknown): Feedback[] | null {
  const read = [json].flat().map((one) => notice.safeParse(one).data);
  return read.length === 0 || read.some(Boolean) ? read.flatMap((found) => found ?? []) : null;
}
