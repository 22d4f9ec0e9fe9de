import { databaseFaults } from './database-faults.ts';
import type { Fault } from './fault.ts';
import { processFaults } from './process-faults.ts';
import { providerFaults } from './provider-faults.ts';
import { SMTP_CONNECTIONS, type Stage } from './stage.ts';

/** The relay holds its answers meanwhile, so that some mails are in flight and the rest still wait. */
async function inMidSend({ receivers: { trouble } }: Stage, amend: () => Promise<void>) {
  const amending = amend();
  trouble.data.push(...Array<Promise<void>>(2 * SMTP_CONNECTIONS).fill(amending));
  await amending;
  trouble.data.length = 0;
}

export const faults: Fault[] = [
  ...processFaults,
  ...databaseFaults,
  ...providerFaults,
  {
    name: 'the opening is corrected in mid-send',
    times: 5,
    strike: (stage, story) => inMidSend(stage, () => story.correct()),
  },
  {
    name: 'the incident is retracted in mid-send',
    times: 5,
    strike: (stage, story) => inMidSend(stage, () => story.retract()),
  },
];
