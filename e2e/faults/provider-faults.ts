import { addAudience } from '../support/audience.ts';
import { type Fault, lostAnswersOf } from './fault.ts';
import { idOf } from './projects.ts';
import { SMTP_CONNECTIONS, until } from './stage.ts';
import type { Story } from './story.ts';

/** One mail on each connection of both workers. */
const MAILS_IN_FLIGHT = 2 * SMTP_CONNECTIONS;
/** More than the run of failures after which a lane doubts its account. */
const DEAD_ADDRESSES = 60;

/** Gives this answer so many times, with the resolution to make sure that there are messages to meet it. */
async function answer<Reply>(story: Story, trouble: Reply[], times: number, reply: Reply) {
  trouble.push(...Array<Reply>(times).fill(reply));
  await story.resolve();
  await until('the trouble has been met', () => trouble.length === 0);
}

export const providerFaults: Fault[] = [
  {
    name: 'connections to the receivers are cut',
    times: 4,
    allows: { ...lostAnswersOf(2), smtp: MAILS_IN_FLIGHT },
    async strike({ receivers: { smtp, http, resend } }) {
      smtp.dropConnections();
      await Promise.all(
        [http, resend.receiver].map((server) => server.close().then(() => server.comeBack())),
      );
    },
  },
  {
    name: 'the relay is down',
    times: 9,
    projects: ['kiosk'],
    allows: { smtp: MAILS_IN_FLIGHT },
    async strike(stage, story) {
      await stage.receivers.smtp.stop();
      await story.resolve();
      await until('the lane pauses', () => stage.hasTroubledLane());
      await stage.receivers.smtp.start();
    },
  },
  {
    name: 'the relay throttles',
    times: 9,
    projects: ['kiosk'],
    async strike(stage, story) {
      const { trouble, arrivals } = stage.receivers;
      await answer(story, trouble.sender, MAILS_IN_FLIGHT + 2, '451 4.7.0 Slow down');
      const from = arrivals.length;
      const hasResumed = () => arrivals.slice(from).some(({ channel }) => channel === 'smtp');
      await until('mail goes on', async () => hasResumed() || !(await stage.isSending()));
    },
  },
  {
    name: 'the relay stalls',
    times: 9,
    projects: ['kiosk'],
    strike: ({ receivers }, story) => answer(story, receivers.trouble.data, MAILS_IN_FLIGHT, 'stall'),
  },
  {
    name: 'the relay hangs up after DATA',
    times: 10,
    projects: ['kiosk'],
    allows: { smtp: 3 },
    strike: ({ receivers }, story) => answer(story, receivers.trouble.data, 3, 'hang up'),
  },
  {
    name: 'a run of addresses is dead',
    times: 2,
    projects: ['kiosk'],
    async strike(stage, story) {
      const address = `dead${story.number}-%s@example.com`;
      await addAudience(stage.belfry, await idOf(stage, 'kiosk'), {
        channel: 'email',
        address,
        count: DEAD_ADDRESSES,
      });
      // A resolution would go only to those who heard of the incident.
      await story.update();
      const dead = `SELECT id FROM "Recipient" WHERE address LIKE 'dead%'`;
      await until('all are suppressed', async () => !(await stage.has(`${dead} AND suppression IS NULL`)));
      // Or each later story would be longer.
      await stage.rows(
        `UPDATE "Subscriber" SET state = 'UNSUBSCRIBED' WHERE state = 'ACTIVE' AND id IN (${dead})`,
      );
    },
  },
  {
    name: 'Resend refuses the account, and the second provider takes over',
    times: 7,
    projects: ['depot'],
    async strike(stage, story) {
      const { resend } = stage.receivers;
      const { apiKey } = resend;
      resend.apiKey = 're_another_key';
      await story.update();
      await stage.drained();
      resend.apiKey = apiKey;
    },
  },
  {
    name: 'Resend takes a batch and does not answer',
    times: 9,
    projects: ['depot'],
    async strike({ receivers: { resend } }, story) {
      resend.answersToLose = 1;
      await story.resolve();
      await until('the answer is lost', () => resend.answersToLose <= 0);
    },
  },
  {
    name: 'webhooks answer 503',
    times: 10,
    projects: ['kiosk'],
    strike: ({ receivers }, story) => answer(story, receivers.trouble.webhook, 10, { status: 503 }),
  },
  {
    name: 'webhooks never end their reply',
    times: 7,
    projects: ['kiosk'],
    strike: ({ receivers }, story) =>
      answer(story, receivers.trouble.webhook, 10, { status: 201, drip: true, body: '.'.repeat(1000) }),
  },
];
