import { otherFolders } from '../audience/opt-outs/roll-call.ts';
import { pagingWarnings } from '../audience/paging/roster.ts';
import { criticalGap } from '../audience/routes/gaps.ts';
import { findSubscriberKind } from '../audience/subscribers/kinds.ts';
import { type LaneStatus, laneStatuses } from '../ledger/lane-status.ts';
import { mailSetup } from '../ledger/mail-setup.ts';
import { mailLane } from '../ledger/recipients.ts';
import { troubleWith } from '../ledger/trouble.ts';
import { templateWarnings } from '../messages/template-faults.ts';
import { modelTrouble } from '../model/trouble.ts';
import { liveWorkers } from '../platform/workers.ts';
import type { Services } from '../platform/services.ts';
import { DAY_MS } from '../platform/time.ts';
import { isLoopback } from '../platform/urls.ts';
import { foldersLeftPublic } from './left-public.ts';

export interface Warning {
  code: string;
  message: string;
  /** The silent machine that it is about. */
  machine?: string;
}

/** What keeps a project's messages from arriving, or would fail quietly. */
export async function warningsFor(
  services: Services,
  projectId: string,
  behindStrangeProxy: boolean,
): Promise<Warning[]> {
  const { db, settings } = services;
  const mail = await mailSetup(services, projectId);
  const lanes = await laneStatuses(db, [projectId]);
  const { channel, key } = mailLane(projectId);
  const lane = lanes.find((each) => each.channel === channel && each.key === key);
  const workers = await liveWorkers(services);

  const messages = {
    NO_WORKER:
      workers.length === 0 &&
      'No worker is running, so nothing is being sent. Messages are kept until one starts.',
    MAIL_CAPTURED:
      mail.mode === 'CAPTURED' && 'No mail provider is set, so mail is captured in the Mailbox and not sent.',
    MAIL_OFF:
      mail.mode === 'OFF' &&
      (mail.choice === 'NONE'
        ? 'E-mail is switched off for this project.'
        : 'E-mail is off: no mail provider is set.'),
    MAIL_PAUSED:
      lane?.pauseCause && `Mail is paused, and is tried again every few seconds: ${lane.pauseCause}`,
    MAIL_FAILED_OVER:
      lane?.failoverCause &&
      `The first mail provider is not in use, and the second has taken over: ${lane.failoverCause}`,
    MAIL_FAILING:
      !lane?.pauseCause &&
      lane?.failure &&
      `The mail provider is not taking mail at the moment: ${lane.failure}`,
    ...pausesIn(lanes),
    CRITICAL_UNROUTED: await criticalGap(services, projectId),
    MODEL_FAILING: await modelTrouble(services, projectId),
    LINKS_ON_LOOPBACK:
      mail.mode === 'SENT' &&
      isLoopback(settings.hooksUrl) &&
      `Links in mail point at ${settings.hooksUrl}, which nobody else can open. Set BELFRY_PUBLIC_URL.`,
    UNTRUSTED_PROXY:
      behindStrangeProxy &&
      'Requests come through a proxy that is not trusted, so all visitors share one throttle. Set BELFRY_TRUST_PROXY.',
  };
  const troubles = await troubleWith(db, { projectId, enabled: true });
  return [
    ...Object.entries(messages).flatMap(([code, message]) => (message ? [{ code, message }] : [])),
    ...(await silentMachines(services, projectId)),
    ...(await templateWarnings(services, projectId)),
    ...(await pagingWarnings(services, projectId)).map((message) => ({
      code: 'MEMBER_UNREACHABLE',
      message,
    })),
    ...troubles.map(({ destination, cause }) => ({
      code: 'DESTINATION_FAILING',
      message: `Nothing reaches "${destination.name}": ${cause}`,
    })),
  ];
}

/** After a day, a machine is more likely gone than cut off, so only a private page is still worth a warning. */
async function silentMachines(services: Services, projectId: string): Promise<Warning[]> {
  const project = await services.db.project.findUniqueOrThrow({ where: { id: projectId } });
  // One for each machine, however many data folders it has had.
  const warnings = new Map<string, Warning>();
  for (const { machine, isSilent, quietMs } of await otherFolders(services)) {
    const message = `Belfry on ${machine} has crashed, or no longer reaches the database. If it still runs, whoever unsubscribes there gets messages until it is back.`;
    if (isSilent && quietMs < DAY_MS) warnings.set(machine, { code: 'MACHINE_SILENT', message, machine });
  }
  for (const { machine, isSilent } of await foldersLeftPublic(services, project)) {
    const message = `The page is private, but ${machine} may still serve the last public page. Stop Belfry there, or let it reach the database.`;
    if (isSilent) warnings.set(machine, { code: 'PAGE_STILL_PUBLIC', message, machine });
  }
  return [...warnings.values()];
}

/** The warnings, by code, for the kinds of subscriber whose lane is paused. */
function pausesIn(lanes: LaneStatus[]): Record<string, string> {
  return Object.fromEntries(
    lanes.flatMap(({ channel, pauseCause }) => {
      const kind = findSubscriberKind(channel);
      if (!pauseCause || !kind?.warnsOfPause) return [];
      const message = `${kind.channel.label} is paused, and will be tried again. ${pauseCause}`;
      return [[`${kind.name.toUpperCase()}_PAUSED`, message]];
    }),
  );
}
