import type { FastifyInstance } from 'fastify';
import { JournalFollower } from '../../audience/opt-outs/follower.ts';
import { answerRollCall, leaveRoll, ROLL_CALL_TOPIC } from '../../audience/opt-outs/roll-call.ts';
import { reserveRoom } from '../../ledger/journal.ts';
import { editionsOf } from '../../page/editions/editions.ts';
import { repeat } from '../../platform/repeat.ts';
import type { Services } from '../../platform/services.ts';

const EVERY_MS = 500;

/** Hands this machine's journal to the database, since a worker may not share its data folder. */
export async function followJournal(app: FastifyInstance, services: Services): Promise<void> {
  const { databaseWatch, live, log, settings } = services;
  const follower = new JournalFollower(services);
  let [calls, answered] = [1, 0];

  async function handIn(): Promise<void> {
    if (databaseWatch.isAway) return;
    const call = calls;
    await follower.catchUp();
    if (call === answered) return;
    await answerRollCall(services, await editionsOf(services).publicIdsKept());
    answered = call;
    await reserveRoom(settings).catch(({ message }: Error) =>
      log.warn({ cause: message }, 'journal_room_not_reserved'),
    );
  }

  // After a restore, no list or export may show those who have left. The loop logs a failure.
  await handIn().catch(() => undefined);
  const following = repeat('journal', log, EVERY_MS, handIn);
  const stopListening = live.listen(ROLL_CALL_TOPIC, () => {
    calls++;
    following.hurry();
  });
  app.addHook('onClose', async () => {
    stopListening();
    await following.stop();
    if (databaseWatch.isAway) return;
    // If this fails, the folder stays listed, as it should.
    await follower
      .catchUp()
      .then(() => leaveRoll(services))
      .catch(() => undefined);
  });
}
