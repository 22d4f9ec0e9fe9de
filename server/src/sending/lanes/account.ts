import { sendingSettings } from '../../audience/destinations/settings.ts';
import { installationMail } from '../../channels/email/installation.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { LaneKind, LaneName } from '../../ledger/lanes.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import { providerSettings } from '../../ledger/providers.ts';
import { installationMailLane } from '../../ledger/recipients.ts';
import type { Services } from '../../platform/services.ts';

/** What a lane sends with. */
export interface Account {
  kind: LaneKind;
  /** Null while the channel is switched off, and once a destination is deleted. */
  settings: unknown;
  /** Its messages go to the Mailbox. */
  captured?: boolean;
  destination?: Destination | null;
}

export async function accountOf(services: Services, { projectId, channel, key }: LaneName): Promise<Account> {
  switch (channel) {
    case 'email': {
      if (key === installationMailLane(projectId).key)
        return { kind: 'provider', settings: installationMail(services.settings) };
      const { settings, mode } = await mailSetup(services, projectId);
      return { kind: 'provider', settings, captured: mode === 'CAPTURED' };
    }
    case 'sms':
      return { kind: 'provider', settings: await providerSettings(services, projectId, channel) };
    case 'push':
      return { kind: 'pushService', settings: await providerSettings(services, projectId, channel) };
    case 'subscriberWebhook':
      return { kind: 'strangers', settings: {} };
    default: {
      const destination = await services.db.destination.findUnique({ where: { id: key } });
      return {
        kind: 'destination',
        destination,
        settings: destination && (await sendingSettings(services, destination)),
      };
    }
  }
}

export function isSuppliedByVisitors(kind: LaneKind): boolean {
  return kind === 'pushService' || kind === 'strangers';
}

/** Whether many recipients are reached through one service, which can fail them all alike. */
export function isShared(kind: LaneKind): boolean {
  return kind === 'provider' || kind === 'pushService';
}
