import { LRUCache } from 'lru-cache';
import { isTeam, type Reader } from '../audience/audience.ts';
import type { Message } from '../channels/channel.ts';
import { reworded } from '../events/rewording.ts';
import { viewOf } from '../events/views.ts';
import { type EventFacts, factsWithin } from '../events/statuspage-facts.ts';
import type { Event, Prisma } from '../generated/prisma/client.ts';
import type { Content } from '../messages/content.ts';
import { type Side, withImageUrls } from '../messages/images.ts';
import { briefTextShowsImpact, wordFor } from '../messages/project-templates.ts';
import type { RenderRequest } from '../messages/render.ts';
import { reportFault } from '../messages/template-faults.ts';
import type { Services } from '../platform/services.ts';
import { consoleUrl } from '../platform/urls.ts';

/** Everything besides the event that a message's words depend on. */
export interface Variant extends Pick<RenderRequest, 'medium' | 'language' | 'timeZone' | 'why'> {
  view: Side;
  ownVersion: Reader['ownVersion'];
  lens?: Reader['lens'];
  /** It has the project's revisions up to this one. */
  wording: number;
}

export type Rendering = Pick<Message, 'event' | 'content'> & { id: number };

/** Renders each event once per variant, and stores the result so that every worker and every retry says the same. */
export class Renderings {
  private readonly events = new LRUCache<string, Promise<Event>>({ max: 100 });
  private readonly renderings = new LRUCache<string, Promise<Rendering | null>>({ max: 1000 });

  constructor(private readonly services: Services) {}

  event(id: string): Promise<Event> {
    return remember(this.events, id, () => this.services.db.event.findUniqueOrThrow({ where: { id } }));
  }

  /** Null for a bundle that has nothing left to tell, since all of it was retracted. */
  of(event: Event, variant: Variant): Promise<Rendering | null> {
    const { view, medium, why, language, timeZone, ownVersion, lens, wording } = variant;
    const name = `${view} ${medium} ${why} ${language} ${timeZone} ${ownVersion?.key ?? ''}${lens?.key ?? ''}`;
    return remember(this.renderings, `${event.id} ${name} ${wording}`, () => this.load(event, variant, name));
  }

  private async load(event: Event, variant: Variant, name: string): Promise<Rendering | null> {
    const { db } = this.services;
    const asItStands = { type: event.type, view: viewOf(event, variant.view) };
    const { type: ownType, view: own } = (await variant.ownVersion?.of(asItStands)) ?? asItStands;
    const { view: latest, lastRevision } = await reworded(db, event.id, own, variant.wording);
    if (latest.bundle?.threads.length === 0) return null;
    // After the revisions, since one of them can add a component.
    const { lens } = variant;
    const type = lens?.type ?? ownType;
    const seen = lens ? await lens.of(latest) : latest;
    const isPublic = lens?.hasPublicText ?? variant.view === 'publicView';
    const { view, images } = await withImageUrls(this.services, seen, { isPublic });
    const facts = event.statuspage as EventFacts | null;
    // A bundle is put together anew for a retry, and may then read events that other revisions bear on.
    const revision = view.bundle ? variant.wording : lastRevision;
    const id = { eventId: event.id, variant: revision ? `${name} revision ${revision}` : name };
    const where = { eventId_variant: id };

    let stored = await db.rendering.findUnique({ where });
    if (!stored) {
      const forTeam = isTeam(variant) ? consoleUrl(this.services.settings, view.project) : undefined;
      const request = { ...variant, type, view, images, consoleUrl: forTeam };
      const worded = await wordFor(this.services, request);
      if (worded.fault) await reportFault(this.services, view.project, worded.fault);
      const content = worded.content as unknown as Prisma.InputJsonObject;
      const showsImpact = await briefTextShowsImpact(this.services, request);
      await db.rendering.createMany({ data: { ...id, content, showsImpact }, skipDuplicates: true });
      stored = await db.rendering.findUniqueOrThrow({ where });
    }
    return {
      id: stored.id,
      event: {
        type,
        timestamp: event.createdAt.toISOString(),
        data: view,
        statuspage: facts && lens ? factsWithin(facts, view) : facts,
      },
      content: stored.content as unknown as Content,
    };
  }
}

/** Whom a stored rendering is for, from the name that `Renderings.of` gave it. */
export function readersOf(name: string): Record<'medium' | 'readers' | 'language' | 'timeZone', string> {
  const [, medium = '', readers = '', language = '', timeZone = ''] = name.split(' ');
  return { medium, readers, language, timeZone };
}

/** Failures are not remembered. */
function remember<Value>(
  cache: LRUCache<string, Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  let value = cache.get(key);
  if (!value) {
    value = load().catch((error: unknown) => {
      cache.delete(key);
      throw error;
    });
    cache.set(key, value);
  }
  return value;
}
