import type { EventView } from '../../events/views.ts';
import type { Notation } from '../../generated/prisma/enums.ts';
import type { Content } from '../content.ts';
import type { Words } from '../languages/en/messages.ts';

export interface Reading {
  type: string;
  words: Words;
  /** Writes an ISO time in the reader's language and zone. */
  time: (iso: string) => string;
  timeZone: string;
}

/** What a message says besides its template's words. Without a link, it leads to the status page. */
export interface Description extends Partial<Pick<Content, 'color' | 'facts' | 'sections'>> {
  /** Each is always there, as null if need be, so that a template which suits the sample suits every event. */
  variables: object;
  link?: { url: string; label: string };
  /** Stands beside the project's name at the top of a mail. */
  badge?: string;
  /** Subjects change little along a thread, so it is this line beside them that tells the news. */
  preview?: string;
  attachments?: NonNullable<Content['mail']>['attachments'];
}

/** Event types whose templates have the same variables. */
export interface Family {
  describe(view: EventView, reading: Reading): Description;
  /** For the people who edit templates. */
  help: Record<string, string>;
  /** The mail's button is the reader's one-time link, with this label. No template sees that link. */
  action?: keyof Words['actions'];
  /** Its mails have an attachment, which some providers take only one at a time. */
  attaches?: true;
  /** An event to try templates on. Each list has an item for some type of the family, so that its names are known. */
  sample(occasion: SampleOccasion): Omit<EventView, 'project'>;
  /** The sample without all that an event may lack, and words that complete "The template fails …". */
  barest?: { when: string; of(sample: EventView): Omit<EventView, 'project'> };
}

export interface SampleOccasion {
  type: string;
  /** Where its links lead. */
  url: string;
  notation: Notation;
  forSubscribers: boolean;
}
