import { z } from 'zod';
import { asComponents } from '../../events/scope.ts';
import type { Maintenance } from '../../generated/prisma/client.ts';
import { inputError, parseInput } from '../../platform/input.ts';
import type { Change } from '../change.ts';
import { body, sendCorrection } from '../incidents/inputs.ts';
import { type Edit, recordRevisions } from '../revisions/record.ts';
import { sendCorrections } from '../revisions/send.ts';
import { baseViews } from '../views.ts';
import { refuseIfRetracted } from './by-hand.ts';
import { maintenanceChanges } from './inputs.ts';
import type { MaintenanceResult } from './publishing.ts';
import { revise } from './steps.ts';
import { forView, maintenanceView } from './views.ts';

const wording = maintenanceChanges.pick({ title: true, impact: true }).extend({ sendCorrection });

/** Corrects the title or the expected impact, even once it is over. Only `sendCorrection` tells anyone. */
export async function editMaintenance(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { sendCorrection, ...given } = parseInput(wording, input);
  const before = await change.tx.maintenance.findUniqueOrThrow({ where: { id } });
  refuseIfRetracted(before);
  const maintenance = await revise(change, before, given, {});
  return keepEdits(change, maintenance, editsBetween(before, maintenance), sendCorrection);
}

/** Corrects the text of an entry on the timeline. Only `sendCorrection` tells anyone. */
export async function editMaintenanceUpdate(
  change: Change,
  id: string,
  input: unknown,
): Promise<MaintenanceResult> {
  const { tx, now } = change;
  const given = parseInput(z.object({ body, sendCorrection }), input);
  const update = await tx.maintenanceUpdate.findUniqueOrThrow({
    where: { id },
    include: { maintenance: true },
  });
  refuseIfRetracted(update.maintenance);
  if (!update.body)
    throw inputError('NOT_ALLOWED', ['maintenanceUpdate'], 'This entry has no text. Post an update instead.');
  if (given.body === update.body) return { maintenance: update.maintenance, event: null };

  await tx.maintenanceUpdate.update({ where: { id }, data: { body: given.body, editedAt: now } });
  const edit: Edit = { field: 'BODY', updateId: id, before: update.body, after: given.body };
  return keepEdits(change, await revise(change, update.maintenance, {}, {}), [edit], given.sendCorrection);
}

export function editsBetween(before: Maintenance, after: Maintenance): Edit[] {
  return [
    { field: 'TITLE', before: before.title, after: after.title },
    { field: 'IMPACT', before: before.impact ?? '', after: after.impact ?? '' },
  ];
}

async function keepEdits(
  change: Change,
  maintenance: Maintenance,
  edits: Edit[],
  sendCorrection = false,
): Promise<MaintenanceResult> {
  const { tx, settings, project } = change;
  const { id, scope } = maintenance;
  const revisions = await recordRevisions(change, id, edits);
  if (!sendCorrection || revisions.length === 0) return { maintenance, event: null };

  const shown = await tx.maintenance.findUniqueOrThrow({ where: { id }, include: forView });
  const view = maintenanceView(settings, project, shown);
  const { teamView, publicView } = await baseViews(change);
  const events = await sendCorrections(change, revisions, {
    type: 'maintenance.corrected',
    components: asComponents(scope),
    teamView: { ...teamView, maintenance: view },
    publicView: { ...publicView, maintenance: view },
  });
  return { maintenance, event: events.at(-1) ?? null, events };
}
