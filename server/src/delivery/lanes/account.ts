import { sendingSettings } from '../../audience/destinations/settings.ts';
import { mailSetup } from '../../audience/mail-setup.ts';
import { providerSettings } from '../../audience/providers.ts';
import { installationMailLane } from '../../audience/recipients.ts';
import type { Destination } from '../../generated/prisma/client.ts';
import type { Services } from '../../platform/services.ts';
import type { LaneName } from './lanes.ts';

/**
 * Who is behind a lane, which decides what a failure says about the rest of it: one `destination`,
 * many recipients of our `provider`, browsers at one `pushService`, or `strangers` with a host each.
 */
export type Behind = 'destination' | 'provider' | 'pushService' | 'strangers';

/** What a lane sends with. */
export interface Account {
  behind: Behind;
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
        return { behind: 'provider', settings: services.settings.mail };
      const { settings, mode } = await mailSetup(services, projectId);
      return { behind: 'provider', settings, captured: mode === 'CAPTURED' };
    }
    case 'sms':
      return { behind: 'provider', settings: await providerSettings(services, projectId, channel) };
    case 'push':
      return { behind: 'pushService', settings: await providerSettings(services, projectId, channel) };
    case 'subscriberWebhook':
      return { behind: 'strangers', settings: {} };
    default: {
      const destination = await services.db.destination.findUnique({ where: { id: key } });
      return {
        behind: 'destination',
        destination,
        settings: destination && (await sendingSettings(services, destination)),
      };
    }
  }
}

export function isSuppliedByVisitors(behind: Behind): boolean {
  return behind === 'pushService' || behind === 'strangers';
}

/** Whether many recipients are reached through one service, which can fail them all alike. */
export function isShared(behind: Behind): boolean {
  return behind === 'provider' || behind === 'pushService';
}
