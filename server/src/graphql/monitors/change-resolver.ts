import { Ctx, Field, ObjectType, Resolver } from 'type-graphql';
import { removeMonitor } from '../../dependents/remove.ts';
import type { Monitor as MonitorRow, Role } from '../../generated/prisma/client.ts';
import { endOverride, setOverride } from '../../monitoring/alarms/overrides.ts';
import { rotateHeartbeat } from '../../monitoring/checks/heartbeats/pings.ts';
import type { SavedMonitor } from '../../monitoring/checks/save.ts';
import { refuseForbiddenTarget } from '../../monitoring/checks/settings.ts';
import { createMonitor, findMonitor, updateMonitor } from '../../monitoring/manage-monitors.ts';
import { changeAsMonitor } from '../../monitoring/monitors/change.ts';
import { reportResult } from '../../monitoring/monitors/report.ts';
import { type Change, changeProject } from '../../status/change.ts';
import { refusePersonalKey } from '../access/in-person.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import {
  MonitorCreateInput,
  MonitorInput,
  MonitorOverrideSetInput,
  MonitorReportInput,
  MonitorUpdateInput,
} from './inputs.ts';
import { Monitor, MonitorCheck } from './monitor.ts';

@ObjectType(doc('The result of a change to a monitor.'))
class MonitorPayload extends Payload {
  @Field(() => Monitor, optional('The monitor as it now is.'))
  monitor?: Monitor | null;

  @Field(() => String, optional("A heartbeat's new URL. Only its hash is kept, so it is shown this once."))
  heartbeatUrl?: string | null;
}

@ObjectType(doc('What came of a result.'))
class MonitorReportPayload extends MonitorPayload {
  @Field(() => MonitorCheck, optional('Its entry in the history.'))
  check?: MonitorCheck;
}

async function withMonitor<Result>(
  context: Context,
  input: MonitorInput,
  role: Role,
  work: (change: Change, monitor: MonitorRow, input: unknown) => Promise<Result>,
): Promise<Result> {
  const { id } = await projectGuard.require(context, input.project, role);
  return changeAsMonitor(context.services, id, async (change) =>
    work(change, await findMonitor(change, input), input),
  );
}

/** A heartbeat's URL would outlast a personal key. Call it inside the change, so that a refusal undoes that. */
function shownTo(context: Context, saved: SavedMonitor): SavedMonitor {
  if (saved.heartbeatUrl) refusePersonalKey(context);
  return saved;
}

@Resolver()
export class MonitorChangeResolver {
  @PayloadMutation(() => MonitorPayload, 'Adds a monitor. Needs the admin role.')
  async monitorCreate(
    @Input(() => MonitorCreateInput) input: MonitorCreateInput,
    @Ctx() context: Context,
  ): Promise<MonitorPayload> {
    const { id } = await projectGuard.require(context, input.project, 'ADMIN');
    const { services } = context;
    await refuseForbiddenTarget(services, input.check);
    return changeProject(services, id, async (change) =>
      shownTo(context, await createMonitor(services, change, input)),
    );
  }

  @PayloadMutation(() => MonitorPayload, 'Changes a monitor. Needs the admin role.')
  async monitorUpdate(
    @Input(() => MonitorUpdateInput) input: MonitorUpdateInput,
    @Ctx() context: Context,
  ): Promise<MonitorPayload> {
    const { services } = context;
    await projectGuard.require(context, input.project, 'ADMIN');
    await refuseForbiddenTarget(services, input.check);
    return withMonitor(context, input, 'ADMIN', async (change, monitor) =>
      shownTo(context, await updateMonitor(services, change, monitor, input)),
    );
  }

  @PayloadMutation(
    () => MonitorPayload,
    'Gives a heartbeat a new URL. The old one stops working at once. Needs the admin role.',
  )
  async monitorHeartbeatRotate(
    @Input(() => MonitorInput) input: MonitorInput,
    @Ctx() context: Context,
  ): Promise<MonitorPayload> {
    return withMonitor(context, input, 'ADMIN', async ({ tx }, monitor) => ({
      monitor,
      heartbeatUrl: await rotateHeartbeat(context.services, tx, monitor.id),
    }));
  }

  @PayloadMutation(
    () => Payload,
    'Deletes a monitor and its history. Its incidents stay. Needs the admin role.',
  )
  async monitorDelete(
    @Input(() => MonitorInput) input: MonitorInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await withMonitor(context, input, 'ADMIN', removeMonitor);
  }

  @PayloadMutation(() => MonitorReportPayload, 'Gives a monitor one result. Needs the responder role.')
  async monitorReport(
    @Input(() => MonitorReportInput) input: MonitorReportInput,
    @Ctx() context: Context,
  ): Promise<MonitorReportPayload> {
    return withMonitor(context, input, 'RESPONDER', reportResult);
  }

  @PayloadMutation(
    () => MonitorPayload,
    "Moves a monitor's next incidents to the digest tier for a time, if a route takes that tier. Needs the responder role.",
  )
  async monitorOverrideSet(
    @Input(() => MonitorOverrideSetInput) input: MonitorOverrideSetInput,
    @Ctx() context: Context,
  ): Promise<MonitorPayload> {
    return { monitor: await withMonitor(context, input, 'RESPONDER', setOverride) };
  }

  @PayloadMutation(() => MonitorPayload, "Ends a monitor's override now. Needs the responder role.")
  async monitorOverrideClear(
    @Input(() => MonitorInput) input: MonitorInput,
    @Ctx() context: Context,
  ): Promise<MonitorPayload> {
    return { monitor: await withMonitor(context, input, 'RESPONDER', endOverride) };
  }
}
