import { databaseFaults } from './database-faults.ts';
import type { Fault } from './fault.ts';
import { processFaults } from './process-faults.ts';
import { providerFaults } from './provider-faults.ts';
import { SMTP_CONNECTIONS, until } from './stage.ts';
import type { Story } from './story.ts';

/** The relay takes a few mails and then holds its answers, so that some are sent, some in flight, and most unclaimed. */
function inMidSend(amend: (story: Story) => Promise<void>): Pick<Fault, 'prepare' | 'strike'> {
  return {
    prepare: ({ receivers, choose }) => receivers.holdMailAfter(choose(6)),
    async strike({ receivers }, story) {
      await until('the relay holds mail', () => receivers.heldMails.length >= SMTP_CONNECTIONS);
      await amend(story);
      receivers.releaseMail();
    },
  };
}

export const faults: Fault[] = [
  ...processFaults,
  ...databaseFaults,
  ...providerFaults,
  { name: 'the opening is corrected in mid-send', times: 5, ...inMidSend((story) => story.correct()) },
  { name: 'the incident is retracted in mid-send', times: 5, ...inMidSend((story) => story.retract()) },
];
