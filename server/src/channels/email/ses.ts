import { z } from 'zod';
import { feedback } from './feedback.ts';

const recipients = z.array(z.object({ emailAddress: z.string() }));

const sesEvent = z.object({
  mail: z.object({}),
  bounce: z.object({ bounceType: z.string(), bouncedRecipients: recipients }).optional(),
  complaint: z
    .object({ complaintFeedbackType: z.string().nullish(), complainedRecipients: recipients })
    .optional(),
});

const sesFeedback = sesEvent.transform(({ bounce, complaint }) => {
  const addresses = (named: z.infer<typeof recipients> = []): string[] =>
    named.map((one) => one.emailAddress);
  if (bounce?.bounceType === 'Permanent') return feedback('gone', addresses(bounce.bouncedRecipients));
  // These report a failed DMARC check, or that a mail was not spam after all.
  if (/^(auth-failure|not-spam)$/.test(complaint?.complaintFeedbackType ?? '')) return [];
  return feedback('complaint', addresses(complaint?.complainedRecipients));
});

/** A topic also carries what is about no mail, such as the plain sentence with which SES tries it out. */
const snsEnvelope = z
  .object({ Type: z.enum(['Notification', 'UnsubscribeConfirmation']), Message: z.string() })
  .transform(({ Message }) => {
    try {
      return sesFeedback.parse(JSON.parse(Message));
    } catch {
      return [];
    }
  });

const topicAccepted = z
  .object({ notificationType: z.literal('AmazonSnsSubscriptionSucceeded') })
  .transform(() => []);

/** An event of Amazon SES, with or without the envelope of SNS. */
export const sesNotices = z.union([snsEnvelope, sesFeedback, topicAccepted]);

/** SNS sends nothing to a URL until this link has been opened. Only a link to SNS itself is taken. */
export const snsConfirmation = z.object({
  Type: z.literal('SubscriptionConfirmation'),
  SubscribeURL: z
    .string()
    .regex(/^https:\/\/sns\.[a-z]{2}(-gov)?-[a-z]+-\d\.amazonaws\.com\/\?Action=ConfirmSubscription&/),
});
