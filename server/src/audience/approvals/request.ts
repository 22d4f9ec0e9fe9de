// What a request for approval asks, of whom, and whether it still stands.
import { readSight, seesComponent, seesNotice, sightOf } from '../../events/visibility.ts';
import type { MaintenanceView } from '../../events/views.ts';
import type { CustomerGroup, Maintenance, Prisma } from '../../generated/prisma/client.ts';
import { hashUnder, listKeyOf } from '../../ledger/recipients.ts';
import type { Transaction } from '../../platform/database.ts';
import type { Services } from '../../platform/services.ts';
import type { Vault } from '../../platform/vault.ts';
import { isOff } from '../../status/maintenance/approvals.ts';
import { forView, maintenanceView } from '../../status/maintenance/views.ts';

/** The `include` of a request. */
export const withSubject = {
  group: true,
  maintenance: { include: { project: true } },
} satisfies Prisma.ApprovalRequestInclude;

export type Request = Prisma.ApprovalRequestGetPayload<{ include: typeof withSubject }>;

export type Standing = 'OPEN' | 'STARTED' | 'OFF' | 'WITHDRAWN';

/** Answers end at the start, even if the timer that starts the maintenance is late. */
export function standingOf(
  { maintenance, withdrawnAt }: Pick<Request, 'maintenance' | 'withdrawnAt'>,
  now: Date,
): Standing {
  if (isOff(maintenance)) return 'OFF';
  if (withdrawnAt) return 'WITHDRAWN';
  return maintenance.status === 'SCHEDULED' && now < maintenance.startsAt ? 'OPEN' : 'STARTED';
}

/** The group's listed addresses, by their fingerprints in hex. A recipient keeps its fingerprint when it is erased. */
export async function contactsOf(
  vault: Vault,
  db: Transaction,
  group: Request['group'],
): Promise<Map<string, string>> {
  const rules = await db.customerRule.findMany({
    where: { groupId: group.id, kind: 'ADDRESS' },
    orderBy: { value: 'asc' },
  });
  const key = listKeyOf(vault, group.projectId);
  return new Map(rules.map(({ value }) => [hashUnder(key, 'email', value), value]));
}

/** Leaves out the components that the group may not see now. Null if it may not see the maintenance at all. */
export async function asSeenByGroup(
  db: Transaction,
  { group, maintenance }: Pick<Request, 'group' | 'maintenance'>,
  view: MaintenanceView,
): Promise<MaintenanceView | null> {
  const sight = await readSight(db, group.projectId, [group.id]);
  if (!seesNotice(sight, maintenance)) return null;
  return { ...view, components: view.components.filter(({ id }) => seesComponent(sight, id)) };
}

/** The maintenance as it now is, for the group. */
export async function questionOf(
  { settings }: Pick<Services, 'settings'>,
  db: Transaction,
  request: Pick<Request, 'group' | 'maintenance'>,
): Promise<MaintenanceView | null> {
  const { id, project } = request.maintenance;
  const shown = await db.maintenance.findUniqueOrThrow({ where: { id }, include: forView });
  return asSeenByGroup(db, request, maintenanceView(settings, project, shown));
}

/** The groups that can be asked, and are not yet. */
export async function approversOf(db: Transaction, maintenance: Maintenance): Promise<CustomerGroup[]> {
  const { id: maintenanceId, projectId, scope } = maintenance;
  if (maintenance.status !== 'SCHEDULED' || isOff(maintenance)) return [];
  const groups = await db.customerGroup.findMany({
    where: {
      projectId,
      rules: { some: { kind: 'ADDRESS' } },
      approvals: { none: { maintenanceId, withdrawnAt: null } },
    },
    orderBy: { name: 'asc' },
  });
  const components = await db.component.findMany({ where: { id: { in: scope } } });
  return groups.filter(({ id }) => seesNotice(sightOf([id], components), maintenance));
}
