import { currentStatuses } from '../status/shown.ts';
import { Carrier } from './carry.ts';
import { hasHistory, namedIn } from './impacts.ts';
import { incidentCargo, incidentFrom } from './incidents.ts';
import { maintenanceCargo, maintenanceFrom, wasNeverStarted } from './maintenance.ts';
import { takeOverNotices } from './notices.ts';
import { labelOf, type Run } from './run.ts';
import type { Item } from './statuspage/client.ts';
import type { ComponentRecord, ThreadRecord } from './statuspage/records.ts';

const PROGRESS_EVERY = 25;

/** An incident or a maintenance that is not over. */
export interface OpenThread {
  alias: string;
  id: string;
  /** The components to which it gives a status now, by their ids here. */
  troubled: string[];
}

/** Brings incidents and maintenance, oldest first so that their numbers count up in time. */
export async function bringHistory(
  run: Run,
  { records, listed }: { records: ThreadRecord[]; listed: Item[] },
  layout: ComponentRecord[],
): Promise<OpenThread[]> {
  const incidents = await Carrier.of(run, incidentCargo);
  const maintenance = await Carrier.of(run, maintenanceCargo);
  const present = new Map(layout.map((record) => [record.id, record]));
  const groups = new Set(layout.filter(({ group }) => group).map(({ id }) => id));
  const ids = new Map([...run.layoutIds].filter(([alias]) => !groups.has(alias)));
  const now = run.services.clock.now();
  const open: OpenThread[] = [];

  async function bringIncident(record: ThreadRecord, label: string): Promise<void> {
    const wanted = incidentFrom(record, ids, present);
    const id = await incidents.carry(record.id, label, wanted);
    const troubled = wanted.impacts.filter(({ until }) => !until).map(({ componentId }) => componentId);
    if (id && !wanted.resolvedAt) open.push({ alias: record.id, id, troubled });
    if (wanted.resolvedAt && wanted.componentIds.length > 0 && !hasHistory(record))
      run.omit(label, 'Statuspage does not say what it did to its components, so it counts for no downtime.');
  }

  async function bringMaintenance(record: ThreadRecord, label: string): Promise<void> {
    const wanted = maintenanceFrom(record, ids, now);
    const id = await maintenance.carry(record.id, label, wanted);
    if (id && currentStatuses.includes(wanted.status)) {
      open.push({ alias: record.id, id, troubled: wanted.beganAt ? wanted.scope : [] });
      await takeOverNotices(run, record, id, label);
    }
    if (wasNeverStarted(record, now)) run.omit(label, 'It was never started, so it comes as cancelled.');
    if (record.postmortem_body) run.omit(label, 'Maintenance has no postmortem here.');
  }

  const oldestFirst = records.toSorted((one, other) => Number(one.created_at) - Number(other.created_at));
  for (const [index, record] of oldestFirst.entries()) {
    if (index % PROGRESS_EVERY === 0)
      await run.progress(`Incidents and maintenance: ${index} of ${records.length}`);
    const label = labelOf(record.scheduled_for ? 'Maintenance' : 'Incident', record);
    await (record.scheduled_for ? bringMaintenance : bringIncident)(record, label);
    if (namedIn(record).some((id) => !run.layoutIds.has(id)))
      run.omit(label, 'It comes without a component that Statuspage no longer lists.');
  }

  // A list that shifts while it is read can miss one.
  const isGone = (alias: string): Promise<boolean> => run.client.isGone(`/incidents/${alias}`);
  await incidents.removeAllBut(listed, isGone);
  await maintenance.removeAllBut(listed, isGone);
  return open;
}
