import { z } from 'zod';

const recipients = z.array(z.object({ emailAddress: z.string() }));

const sesEvent = z.object({
  mail: z.object({}),
  bounce: z.object({ bounceType: z.string(), bouncedRecipients: recipients }).optional(),
  complaint: z
    .object({ complaintFeedbackType: z.string().nullish(), complainedRecipients: recipients })
    .optional(),
});

const snsEnvelope = z
  .object({ Type: z.literal('Notification'), Message: z.string() })
  .transform(({ Message }) => {
    try {
      return JSON.parse(Message) as unknown;
    } catch {
      return null;
    }
  });

/** An event of Amazon SES, with or without the envelope of SNS, as notices in Belfry's own shape. */
export const sesNotices = z
  .union([snsEnvelope.pipe(sesEvent), sesEvent])
  .transform(({ bounce, complaint }) => {
    const bounced = bounce?.bounceType === 'Permanent' ? bounce.bouncedRecipients : [];
    // The other types report a failed DMARC check, or that a mail was not spam after all.
    const isComplaint = !/^(auth-failure|not-spam)$/.test(complaint?.complaintFeedbackType ?? '');
    const complained = complaint && isComplaint ? complaint.complainedRecipients : [];
    return [
      ...bounced.map(({ emailAddress: email }) => ({ email, type: 'bounce' })),
      ...complained.map(({ emailAddress: email }) => ({ email, type: 'complaint' })),
    ];
  });

/** SNS sends nothing to a URL until this link has been opened. Only a link to SNS itself is taken. */
export const snsConfirmation = z.object({
  Type: z.literal('SubscriptionConfirmation'),
  SubscribeURL: z
    .string()
    .regex(/^https:\/\/sns\.[a-z]{2}(-gov)?-[a-z]+-\d\.amazonaws\.com\/\?Action=ConfirmSubscription&/),
});
