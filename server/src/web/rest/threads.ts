import { z } from 'zod';
import { uuidId } from '../../graphql/ids.ts';
import { perform } from '../../graphql/perform.ts';
import { aliasesOf } from '../../events/aliases.ts';
import { shown } from '../../status/shown.ts';
import { Refusal } from '../refusal.ts';
import { type Call, type Endpoints, found, ownId, parameters } from './call.ts';
import { moment, sliceOf, words } from './fields.ts';
import { changeIncident, createIncident } from './incidents.ts';
import { changeMaintenance, createMaintenance } from './maintenance.ts';
import { incidentStatuses, maintenanceStatuses, type ThreadFields, threadFields } from './thread-fields.ts';
import { lists, listThreads, threadInPath, threadShape } from './thread-reading.ts';

const { all, ...namedLists } = lists;

export const threadEndpoints: Endpoints = {
  'GET /incidents': (call) => listThreads(call, all, sliceOf(call, 'limit')),
  ...Object.fromEntries(
    Object.entries(namedLists).map(([name, condition]) => [
      `GET /incidents/${name}`,
      (call: Call) => listThreads(call, condition, sliceOf(call, 'per_page')),
    ]),
  ),

  'GET /incidents/:id': async (call) => threadShape(call, (await threadInPath(call)).id),

  async 'POST /incidents'(call) {
    const given = threadFields(call);
    if (!given.name) throw new Refusal(400, 'incident.name: This is required.');
    const kind = kindOf(given) ?? (given.scheduled_for ? 'maintenance' : 'incident');
    return threadShape(call, await (kind === 'incident' ? createIncident : createMaintenance)(call, given));
  },

  async 'PUT /incidents/:id'(call) {
    const thread = await threadInPath(call);
    const given = threadFields(call);
    if ((kindOf(given) ?? thread.kind) !== thread.kind) {
      const allowed = thread.kind === 'incident' ? incidentStatuses : maintenanceStatuses;
      throw new Refusal(422, `status: For this ${thread.kind}, use one of ${allowed.join(', ')}.`);
    }
    if (thread.kind === 'incident') await changeIncident(call, thread, given);
    else await changeMaintenance(call, thread, given);
    return threadShape(call, thread.id);
  },

  async 'DELETE /incidents/:id'(call) {
    const { kind, id } = await threadInPath(call);
    const last = await threadShape(call, id);
    await perform(call, `${kind}Retract`, { [kind]: id });
    return last;
  },

  'PUT /incidents/:id/incident_updates/:updateId': correctUpdate,
};

function kindOf({ status }: ThreadFields): 'incident' | 'maintenance' | undefined {
  return status && (incidentStatuses.some((each) => each === status) ? 'incident' : 'maintenance');
}

async function correctUpdate(call: Call): Promise<object> {
  const { db } = call.services;
  const { kind, id: threadId } = await threadInPath(call);
  const id = found(uuidId(await ownId(call, ['UPDATE'], call.path.updateId)), 'update');
  const before = found(
    kind === 'incident'
      ? await db.incidentUpdate.findFirst({ where: { id, incidentId: threadId, ...shown } })
      : await db.maintenanceUpdate.findFirst({ where: { id, maintenanceId: threadId } }),
    'update',
  );
  const changes = z.object({ body: words, display_at: moment(call.project.timeZone) });
  const { body, display_at: at } = parameters(call, changes, 'incident_update');

  const target = kind === 'incident' ? { update: id } : { maintenanceUpdate: id };
  if (body) await perform(call, `${kind}EditUpdate`, { ...target, body });
  if (at && at.getTime() !== before.createdAt.getTime()) {
    if (kind === 'maintenance')
      throw new Refusal(422, "display_at: The time of a maintenance's update cannot change.");
    await perform(call, 'incidentEditUpdateTime', { update: id, at });
  }

  const knownId = (await aliasesOf(db, call.project.id, [id]))(id);
  const thread = (await threadShape(call, threadId)) as { incident_updates: { id: string }[] };
  return found(
    thread.incident_updates.find((update) => update.id === knownId),
    'update',
  );
}
