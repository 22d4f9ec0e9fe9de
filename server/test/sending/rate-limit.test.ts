import { expect, test } from 'vitest';
import { addresses, project, testWorld } from '../support/world.ts';

async function limitedTo(perSecond: number) {
  const world = await testWorld();
  const smtp = { host: '127.0.0.1', port: world.smtp.port, tls: 'NONE' };
  const settings = { from: 'status@example.com', perSecond, primary: { smtp } };
  await world.mutate('mailSetupUpdate', { project, choice: 'OWN', settings });
  return world;
}

test('two workers share one send rate', async () => {
  const world = await limitedTo(20);
  await world.addWorker();
  await world.subscribe(...addresses(42));

  const began = Date.now();
  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 42 });
  // Only a lower bound, which no slow machine can break. The first two leave at once.
  expect(Date.now() - began).toBeGreaterThanOrEqual(2000);
});

test('consent is checked again after a wait for the send rate', async () => {
  const world = await limitedTo(1);
  await world.subscribe(...addresses(1));
  // Just after the claim, another worker takes the next turn and the reader leaves.
  await world.services.pool.query(`
    CREATE FUNCTION interfere() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      NEW."freeAt" := NEW."freeAt" + interval '1 s';
      UPDATE "Subscriber" SET state = 'UNSUBSCRIBED';
      RETURN NEW;
    END $$;
    CREATE TRIGGER interfere BEFORE INSERT ON "RateLimit" FOR EACH ROW
      WHEN (NEW."freeAt" > now() + interval '0.5 s') EXECUTE FUNCTION interfere()`);

  expect(await world.settled((await world.open()).event)).toMatchObject({ sent: 0, skipped: 1 });
});
