import { LRUCache } from 'lru-cache';
import type { EventView } from '../events/views.ts';
import type { Event, Prisma } from '../generated/prisma/client.ts';
import type { Content } from '../messages/content.ts';
import { render, type RenderRequest } from '../messages/render.ts';
import type { Services } from '../platform/services.ts';

/** Everything besides the event that a message's words depend on. */
export interface Variant extends Pick<RenderRequest, 'medium' | 'language' | 'timeZone' | 'why'> {
  view: 'teamView' | 'publicView';
}

export interface Rendering {
  view: EventView;
  content: Content;
}

/** Renders each event once per variant, and stores the result so that every worker and every retry says the same. */
export class Renderings {
  private readonly events = new LRUCache<string, Promise<Event>>({ max: 100 });
  private readonly renderings = new LRUCache<string, Promise<Rendering>>({ max: 1000 });

  constructor(private readonly services: Services) {}

  event(id: string): Promise<Event> {
    return remember(this.events, id, () => this.services.db.event.findUniqueOrThrow({ where: { id } }));
  }

  of(event: Event, variant: Variant): Promise<Rendering> {
    const name = `${variant.view} ${variant.medium} ${variant.why} ${variant.language} ${variant.timeZone}`;
    return remember(this.renderings, `${event.id} ${name}`, () => this.load(event, variant, name));
  }

  private async load(event: Event, variant: Variant, name: string): Promise<Rendering> {
    const { db } = this.services;
    const view = event[variant.view] as unknown as EventView;
    const id = { eventId: event.id, variant: name };
    const where = { eventId_variant: id };

    let stored = await db.rendering.findUnique({ where });
    if (!stored) {
      const content = (await render({
        ...variant,
        type: event.type,
        view,
      })) as unknown as Prisma.InputJsonObject;
      await db.rendering.createMany({ data: { ...id, content }, skipDuplicates: true });
      stored = await db.rendering.findUniqueOrThrow({ where });
    }
    return { view, content: stored.content as unknown as Content };
  }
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
