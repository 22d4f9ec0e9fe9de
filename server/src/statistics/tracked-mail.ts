import type { Sending } from '../audience/audience.ts';
import type { Message } from '../channels/channel.ts';
import type { Content } from '../messages/content.ts';
import { trackedContent } from '../messages/tracking.ts';
import type { Services } from '../platform/services.ts';

type Words = Pick<Message, 'content' | 'personal'>;

/** One tracked version of each rendering, so that it too is encoded once for all its readers. */
const versions = new WeakMap<Content, Content>();

/**
 * Marks a subscriber's status mail, if its project tracks. A captured mail is not marked, since it is the team that
 * opens it. The trigger `note_tracked` counts the marked mails by the same rule.
 */
export function withTracking(services: Services, { delivery, event, lane }: Sending, words: Words): Words {
  const isTracked = lane.project.tracking && delivery.reason === 'SUBSCRIBER' && words.content.mail;
  if (!isTracked || event.rehearsal || lane.captured) return words;

  const content = versions.get(words.content) ?? mark(services, event.id, words.content);
  versions.set(words.content, content);
  const trackingToken = services.vault.sign(`reader ${event.id}`, delivery.fingerprint);
  return { content, personal: { ...words.personal, trackingToken } };
}

/** A link carries its own target, so it needs nothing that pruning removes. */
function mark({ settings, vault }: Services, eventId: string, content: Content): Content {
  return trackedContent(content, {
    open: `${settings.hooksUrl}/hooks/open/${eventId}?by=`,
    click(target) {
      const to = vault.sign(`link ${eventId}`, Buffer.from(target).toString('base64url'));
      return `${settings.hooksUrl}/hooks/click/${eventId}?to=${to}&by=`;
    },
  });
}

/** Where a link leads. Null unless we signed it for this event's mail. */
export function targetOf({ vault }: Services, eventId: string, token: string): string | null {
  const encoded = vault.verify(`link ${eventId}`, token);
  return encoded && Buffer.from(encoded, 'base64url').toString();
}

/** The fingerprint of the reader that this event's mail was for. Null unless we signed it. */
export function readerOf({ vault }: Services, eventId: string, token: string): string | null {
  return vault.verify(`reader ${eventId}`, token);
}
