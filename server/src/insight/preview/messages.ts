import { audiences } from '../../audience/audiences.ts';
import { channelOf } from '../../channels/all.ts';
import { viewOf } from '../../events/views.ts';
import type { DeliveryReason, Event, Project } from '../../generated/prisma/client.ts';
import type { Medium } from '../../messages/content.ts';
import { withImageUrls } from '../../messages/images.ts';
import { TemplateError } from '../../messages/liquid.ts';
import { asPreview, type Preview } from '../../messages/preview.ts';
import { wordFor } from '../../messages/project-templates.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { type Readers, total } from './reach.ts';

/** One wording of an event. If its template fails, it has that problem and the default wording. */
export interface Wording {
  audience: DeliveryReason;
  medium: Medium;
  /** Tells apart the wordings of one audience and medium. */
  variant: string | null;
  message?: Preview;
  problem?: string;
}

/** Each wording that somebody gets at once, in the project's language and time zone. */
export async function wordingsFor(
  services: Services,
  project: Project,
  event: Event,
  all: Readers[],
): Promise<Wording[]> {
  const kinds = groupBy(
    all.filter(({ deferred }) => !deferred),
    (readers) => [readers.reason, mediumOf(readers), readers.version?.variant].join(),
  );
  const wordings = [];
  for (const [readers] of kinds.values()) wordings.push(await word(services, event, readers!, project));
  return wordings;
}

/** What the provider will bill: each subscriber's text is in their own language and time zone. */
export async function smsSegments(
  services: Services,
  project: Project,
  event: Event,
  all: Readers[],
): Promise<number> {
  const texts = [];
  for (const readers of all.filter((one) => mediumOf(one) === 'sms')) {
    const { message } = await word(services, event, readers, {
      language: readers.language ?? project.language,
      timeZone: readers.timeZone ?? project.timeZone,
    });
    texts.push({ count: readers.count * (message?.segments ?? 0) });
  }
  return total(texts);
}

async function word(
  services: Services,
  event: Event,
  readers: Readers,
  { language, timeZone }: Pick<Project, 'language' | 'timeZone'>,
): Promise<Wording> {
  const { view, why } = audiences[readers.reason];
  const medium = mediumOf(readers);
  const { variant = null, ...told } = readers.version ?? { type: event.type, view: viewOf(event, view) };
  const wording = { audience: readers.reason, medium, variant };
  try {
    const illustrated = await withImageUrls(services, told.view, view);
    const { content, fault } = await wordFor(services, {
      ...told,
      ...illustrated,
      medium,
      why,
      language,
      timeZone,
    });
    return {
      ...wording,
      message: asPreview(content, medium),
      problem: fault && `The default wording will be used. ${fault.cause}`,
    };
  } catch (error) {
    if (error instanceof TemplateError) return { ...wording, problem: error.message };
    throw error;
  }
}

function mediumOf({ lane }: Readers): Medium {
  return channelOf(lane.channel).medium;
}
