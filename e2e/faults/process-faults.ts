import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, lostAnswersOf } from './fault.ts';
import { type Stage, until, type Worker } from './stage.ts';
import type { Story } from './story.ts';

const claimsOf = `SELECT id FROM "Delivery" WHERE state = 'PENDING' AND left(claim::text, 8) = $1`;

/** Freezes a worker at a moment when it holds deliveries, and gives its index. */
async function freezeBusyWorker(stage: Stage, story: Story) {
  for (let index = stage.choose(2); ; index = 1 - index) {
    const { process, presence } = stage.workers[index];
    process.signal('SIGSTOP');
    if (await stage.has(claimsOf, [presence])) return index;
    process.signal('SIGCONT');
    if (!(await stage.isSending())) await story.update();
    await sleep(10);
  }
}

function takenOver(stage: Stage, { presence }: Worker) {
  return until('its deliveries are taken over', async () => !(await stage.has(claimsOf, [presence])));
}

export const processFaults: Fault[] = [
  {
    name: 'a worker is killed',
    times: 3,
    allows: lostAnswersOf(1),
    async strike(stage, story) {
      const index = await freezeBusyWorker(stage, story);
      const worker = stage.workers[index];
      const killedAt = Date.now();
      await worker.process.kill();
      // Neither its leases nor its heartbeat can run out now, so only its closed connections can bring a takeover.
      await stage.rows(
        `WITH dead AS (UPDATE "Worker" SET "seenAt" = now() + interval '1 h' WHERE presence::text = $1 RETURNING id)
         UPDATE "Delivery" SET "leasedUntil" = now() + interval '1 h'
         WHERE EXISTS (SELECT FROM dead) AND id IN (${claimsOf} FOR UPDATE SKIP LOCKED)`,
        [worker.presence],
      );
      await Promise.all([
        takenOver(stage, worker).then(() => (story.takeoverMs = Date.now() - killedAt)),
        story.update(),
        stage.startWorker(index),
      ]);
      await stage.rows(`UPDATE "Worker" SET "seenAt" = now() WHERE presence::text = $1`, [worker.presence]);
    },
  },
  {
    name: 'a worker gets SIGTERM',
    times: 1,
    async strike(stage, story) {
      const index = await freezeBusyWorker(stage, story);
      const { process } = stage.workers[index];
      process.signal('SIGTERM');
      process.signal('SIGCONT');
      await Promise.all([process.ended, stage.startWorker(index)]);
    },
  },
  {
    name: 'a worker is frozen past its lease',
    times: 1,
    allows: lostAnswersOf(1),
    async strike(stage, story) {
      const worker = stage.workers[await freezeBusyWorker(stage, story)];
      await story.update();
      await takenOver(stage, worker);
      worker.process.signal('SIGCONT');
    },
  },
  {
    name: 'the API is killed',
    times: 1,
    async strike(stage, story) {
      const publishing = story.update();
      await sleep(stage.choose(60));
      await stage.api.kill();
      stage.api = await stage.belfry.start({ role: 'api' });
      await publishing;
    },
  },
];
