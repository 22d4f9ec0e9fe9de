import { isTeam, type Lens } from '../../audience/audience.ts';
import { audiences } from '../../audience/audiences.ts';
import { restrictionsForCopy } from '../../audience/copies/decide.ts';
import { lensFor } from '../../audience/customers/lens.ts';
import { channelOf } from '../../channels/all.ts';
import { restrictionsOf } from '../../events/restrictions.ts';
import { viewOf } from '../../events/views.ts';
import type { DeliveryReason, Event, Project } from '../../generated/prisma/client.ts';
import type { Medium } from '../../messages/content.ts';
import { withImageUrls } from '../../messages/images.ts';
import { TemplateError } from '../../messages/liquid.ts';
import { asPreview, type Preview } from '../../messages/preview.ts';
import { wordFor } from '../../messages/project-templates.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Services } from '../../platform/services.ts';
import { consoleUrl } from '../../platform/urls.ts';
import { type Readers, total } from './reach.ts';

/** With hundreds of customers, a preview shows the views that the most readers get. */
const MAX_VIEWS = 10;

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
  groupNames: Map<string, string>,
): Promise<Wording[]> {
  const kinds = groupBy(
    all.filter(({ deferred }) => !deferred),
    (readers) => [readers.reason, mediumOf(readers), readers.version?.variant].join(),
  );
  const wordings = [];
  for (const ofKind of kinds.values()) {
    const views = [...groupBy(ofKind, (readers) => lensOf(services, project, event, readers)?.key).values()];
    for (const [readers] of views.sort((one, other) => total(other) - total(one)).slice(0, MAX_VIEWS)) {
      const wording = await word(services, project, event, readers!);
      const names = readers!.groupIds?.map((id) => groupNames.get(id)).join(' and ');
      wordings.push(
        views.length > 1 ? { ...wording, variant: `for ${names || 'those in no group'}` } : wording,
      );
    }
  }
  return wordings;
}

function lensOf(services: Services, project: Project, event: Event, readers: Readers): Lens | null {
  const { reason, groupIds = [], ownComponents = [] } = readers;
  const restrictions = restrictionsForCopy(restrictionsOf(event), ownComponents);
  if (!restrictions || audiences[reason].view === 'teamView') return null;
  return lensFor(services, project, event, { restrictions, groupIds });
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
    const { message } = await word(services, project, event, readers, {
      language: readers.language ?? project.language,
      timeZone: readers.timeZone ?? project.timeZone,
    });
    texts.push({ count: readers.count * (message?.segments ?? 0) });
  }
  return total(texts);
}

async function word(
  services: Services,
  project: Project,
  event: Event,
  readers: Readers,
  { language, timeZone }: Pick<Project, 'language' | 'timeZone'> = project,
): Promise<Wording> {
  const { view, why } = audiences[readers.reason];
  const medium = mediumOf(readers);
  const { variant = null, ...told } = readers.version ?? { type: event.type, view: viewOf(event, view) };
  const wording = { audience: readers.reason, medium, variant };
  try {
    const lens = lensOf(services, project, event, readers);
    const isPublic = lens?.hasPublicText ?? view === 'publicView';
    const illustrated = await withImageUrls(services, lens ? await lens.of(told.view) : told.view, {
      isPublic,
    });
    const { content, fault } = await wordFor(services, {
      ...told,
      ...illustrated,
      medium,
      why,
      language,
      timeZone,
      consoleUrl: isTeam({ view, why }) ? consoleUrl(services.settings, project) : undefined,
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
