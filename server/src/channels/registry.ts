import type { Channel } from './channel.ts';
import { webhook } from './webhook/webhook.ts';

/** The channels that a team can add as a destination, in the console's order. */
export const destinationChannels: Channel[] = [webhook];
