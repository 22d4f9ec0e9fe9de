import { kindOf } from '../events/catalogue.ts';

/** The kinds of wording. Each has its own templates; `chat` also serves webhooks and pagers. */
export const media = ['mail', 'sms', 'chat', 'push'] as const;
export type Medium = (typeof media)[number];

const mediaLists = { all: media, mail: ['mail'], sms: ['sms'], 'mail and chat': ['mail', 'chat'] } as const;

export function mediaOf(type: string): readonly Medium[] {
  return mediaLists[kindOf({ type }).media];
}

/** What differs between two readers of one rendering. */
export interface Personal {
  name?: string;
  unsubscribeUrl?: string;
  preferencesUrl?: string;
  /** The one-time link of a confirmation, invitation or password reset. */
  actionUrl?: string;
  /** With it, a member acknowledges the incident of their own message. */
  acknowledgeUrl?: string;
  /** A confirmation code, with which its text message begins. */
  code?: string;
  /** Ends the pixel's address and each shared link of a tracked mail. */
  trackingToken?: string;
}

/** Text with gaps, so that it is rendered and encoded once however many people read it. */
export type Passage = (string | { gap: keyof Personal })[];

export interface LabelledText {
  label: string;
  value: string;
}

/** An event put into words, in one language and time zone. It is plain data, and is stored as JSON. */
export interface Content {
  /** A subject or heading: one line of plain text. */
  title: string;
  /** Plain text. A channel escapes it for its own markup. */
  text: string;
  /** Where the whole story is. */
  url: string;
  /** The severity's colour, as `#rrggbb`. */
  color: string;
  /** Short values that a chat card shows side by side: severity, status, components. */
  facts: LabelledText[];
  /** Longer values: impact, root cause, recommended action. */
  sections: LabelledText[];
  /** "Read more", in the reader's language: the label of the link to `url`. */
  linkLabel: string;
  /** For the team, while nobody has acknowledged the incident. Whoever follows it signs in first. */
  acknowledge?: { url: string; label: string };
  /** Only for the `mail` medium. */
  mail?: {
    text: Passage;
    html: Passage;
    attachments?: { filename: string; contentType: string; content: string }[];
  };
}
