import { kindOf } from '../../events/catalogue.ts';
import { awaitsAcknowledgement, type IncidentView, viewOf } from '../../events/views.ts';
import { type Event, NotificationKind, type Project } from '../../generated/prisma/client.ts';
import type { Item } from '../../ledger/grounds.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Settings } from '../../platform/settings.ts';
import type { Reader } from '../audience.ts';
import { bundleOf, type BundleRequest, keyOf } from '../bundles/bundle.ts';
import { DIGEST_ENTRIES_EACH } from '../bundles/readers.ts';
import { isPersonal, kinds } from './kinds.ts';

const BATCH_ENTRIES = 50;

/** The kinds that these items hold, the strongest first. */
export function kindsIn(items: Item[]): NotificationKind[] {
  return Object.values(NotificationKind).filter((kind) => items.some((item) => item.kind === kind));
}

/** All mail on an incident is `member.activity`, so that it has one subject. Amendments and other events keep their own wording. */
export function versionOf(
  { db, settings }: { db: Transaction; settings: Settings },
  event: Event,
  project: Project,
  items: Item[],
  mayAcknowledge = true,
): Reader['ownVersion'] {
  const isDigest = event.type === 'digest';
  const isCarrier = event.reach === 'PERSON';
  const reason = isDigest ? 'digest' : kinds[kindsIn(items)[0]!].footer;
  if (!isCarrier && (!viewOf(event).incident || kindOf(event).amends))
    return {
      key: reason,
      of: ({ type, view }) => ({ type, view: { ...view, data: { ...view.data, reason } } }),
    };

  return {
    key: keyOf(items, mayAcknowledge),
    async of({ view }) {
      const bundle = await bundleOf(db, settings, {
        ...pointingOut(items),
        project,
        language: project.language,
        side: 'teamView',
        eventIds: items.map(({ eventId }) => eventId),
        entriesEach: isDigest ? DIGEST_ENTRIES_EACH : BATCH_ENTRIES,
        asTold: !isCarrier,
        mayAcknowledge: mayAcknowledge && isDigest,
      });
      const asksToAcknowledge =
        mayAcknowledge && !isDigest && awaitsAcknowledgement(await incidentOf(db, event, items));
      return {
        type: isDigest ? 'digest' : 'member.activity',
        view: { project: view.project, bundle: { ...bundle, asksToAcknowledge }, data: { reason } },
      };
    },
  };
}

/** The one incident that a mail tells of, as its newest item left it. */
export async function incidentOf(
  db: Transaction,
  event: Event,
  items: Item[],
): Promise<IncidentView | undefined> {
  if (event.type !== 'member.activity') return viewOf(event).incident;
  const newest = await db.event.findUnique({ where: { id: items.at(-1)!.eventId } });
  return newest ? viewOf(newest).incident : undefined;
}

/** What a bundle of these items must make sure that its reader sees. */
export function pointingOut(items: Item[]): Pick<BundleRequest, 'mentioning' | 'pinned'> {
  return {
    mentioning: items.filter(({ kind }) => kind === 'MENTIONED').map(({ eventId }) => eventId),
    pinned: items.filter(({ kind }) => isPersonal(kind)).map(({ eventId }) => eventId),
  };
}
