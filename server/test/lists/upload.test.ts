import { expect, test } from 'vitest';
import { passOverImport } from '../../src/lists/import/pass.ts';
import { purgeImports } from '../../src/lists/import/uploads.ts';
import { addresses, project, testWorld } from '../support/world.ts';
import { listOf } from './support.ts';

const DAY_MS = 86_400_000;

test('an upload is checked, mapped, imported and forgotten', async () => {
  const world = await testWorld();
  const { db, clock } = world.services;
  const list = listOf(world);
  const csv = 'email,Wer,components\na@example.com,Ann,x1\n=bad,Bo,\nc@example.com,Cy,';
  const { id } = (await list.file('imports?name=list.csv', csv)).json();

  expect((await list.reaches(id, 'CHECKED')).result).toMatchObject({
    added: 1,
    refused: 2,
    unknownComponents: ['x1'],
  });
  const choices = {
    columns: ['EMAIL', 'NAME', 'COMPONENTS'],
    components: [{ from: 'x1', component: 'web' }],
  };
  await world.mutate('subscriberImportCheck', { import: id, ...choices });
  expect((await list.reaches(id, 'CHECKED')).result).toMatchObject({
    added: 2,
    refused: 1,
    unknownComponents: [],
  });
  expect(await list.states()).toEqual([]);

  const unseen = await world.attempt('subscriberImportStart', { import: id, pass: 1 });
  expect(unseen.userErrors).toMatchObject([{ field: ['pass'] }]);
  await world.mutate('subscriberImportStart', { import: id, pass: 2 });
  expect((await list.reaches(id, 'DONE')).result).toMatchObject({ added: 2, refusedRows: [{ line: 3 }] });
  expect(await list.people('name components')).toContainEqual({ name: 'Ann', components: ['web'] });
  expect((await list.file(`imports/${id}/refused.csv`)).body).toBe(
    `\uFEFFline,cause,email,Wer,components\r\n3,"""=bad"" is not an e-mail address.",'=bad,Bo,\r\n`,
  );
  expect((await world.attempt('subscriberImportStart', { import: id })).userErrors).toHaveLength(1);
  expect([await db.importChunk.count(), await db.importSighting.count()]).toEqual([0, 0]);

  const { id: abandoned } = (await list.file('imports', csv)).json();
  clock.advance(2 * DAY_MS);
  await purgeImports(world.services);
  expect([await list.upload(abandoned), await db.importChunk.count()]).toEqual([null, 0]);
  expect(await list.upload(id)).not.toBeNull();
  clock.advance(6 * DAY_MS);
  await purgeImports(world.services);
  expect(await db.importRefusal.count()).toBe(0);
});

test("neither an upload nor its report gives away a chat channel's URL", async () => {
  const world = await testWorld({ worker: false });
  const { db } = world.services;
  const list = listOf(world);
  const csv = [
    'channel,url,email',
    ',https://hooks.slack.com/services/TOKEN,nobody',
    'Slack,https://chat.example.com/hooks/TOKEN,nobody',
    'email,,https://discord.com/api/webhooks/1/TOKEN',
    'webhook,https://example.com/hook,nobody',
  ].join('\n');
  const { id } = (await list.file('imports', csv)).json();
  await passOverImport(world.services, { id, pass: 1 });

  const report = (await list.file(`imports/${id}/refused.csv`)).body;
  expect(report.match(/\(secret URL\)/g)).toHaveLength(4);
  expect(report).toContain('https://example.com/hook');
  const file = Buffer.from((await db.importChunk.findFirstOrThrow()).bytes).toString();
  const stored = [file, await db.importRefusal.findMany(), await db.importMention.findMany()];
  expect(JSON.stringify([report, stored, await list.upload(id)])).not.toContain('TOKEN');
});

test('an import that breaks off goes on where it was, and counts each row once', async () => {
  const world = await testWorld({ worker: false });
  const { pool } = world.services;
  const list = listOf(world);
  const csv = ['email', 'bad', ...addresses(2100), 'reader0@example.com', 'worse'].join('\n');
  const { id } = (await list.file('imports', csv)).json();
  const whole = { added: 2100, existing: 1, refused: 2 };
  await passOverImport(world.services, { id, pass: 1 });
  expect((await list.upload(id)).result).toMatchObject(whole);

  await world.mutate('subscriberImportStart', { import: id });
  await pool.query(
    `ALTER TABLE "Recipient" ADD CONSTRAINT outage CHECK (address <> 'reader2050@example.com')`,
  );
  await expect(passOverImport(world.services, { id, pass: 2 })).rejects.toThrow('outage');
  expect(await list.upload(id)).toMatchObject({ state: 'IMPORTING', result: { added: 1999 } });

  await pool.query('ALTER TABLE "Recipient" DROP CONSTRAINT outage');
  await Promise.all([1, 2].map(() => passOverImport(world.services, { id, pass: 2 })));
  expect(await list.upload(id)).toMatchObject({ state: 'DONE', result: whole });
  expect(await list.ofProject('subscriberCount')).toBe(2100);
  expect((await list.export()).trim().split('\n')).toHaveLength(2101);
});

test('a file that is not UTF-8 fails its check, and only admins reach the files', async () => {
  const world = await testWorld();
  const list = listOf(world);
  for (const encoding of ['latin1', 'utf16le'] as const) {
    const { id } = (
      await list.file('imports', Buffer.from('email,name\na@example.com,Zoë\n', encoding))
    ).json();
    expect((await list.reaches(id, 'FAILED')).problem).toContain('CSV UTF-8');
    expect((await world.attempt('subscriberImportStart', { import: id })).userErrors).toHaveLength(1);
  }

  const responder = await world.keyFor(project, 'RESPONDER');
  expect((await list.file('subscribers.csv', undefined, responder)).statusCode).toBe(404);
  expect((await list.file('imports', 'a@example.com', responder)).statusCode).toBe(404);
  expect((await list.file('subscribers.csv', undefined, 'wrong')).statusCode).toBe(401);
});

test('a worker that stops leaves the rest of a file to the next', async () => {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  const { id } = (await list.file('imports', addresses(2100).join('\n'))).json();
  await passOverImport(world.services, { id, pass: 1 }, AbortSignal.abort());
  expect(await list.upload(id)).toMatchObject({ state: 'CHECKING', result: { added: 2000 } });

  const jobs = await world.services.pool.query(
    `SELECT FROM graphile_worker.jobs WHERE task_identifier = 'passOverImport'`,
  );
  expect(jobs.rowCount, "the upload's own job, and its successor").toBe(2);
  await passOverImport(world.services, { id, pass: 1 });
  expect(await list.upload(id)).toMatchObject({ state: 'CHECKED', result: { added: 2100 } });
});

test('a break that is met while an earlier batch is being stored fails the check, with its line', async () => {
  const world = await testWorld({ worker: false });
  const list = listOf(world);
  const csv = ['email,name', ...addresses(2100), 'last@example.com,"Open'].join('\n');
  const { id } = (await list.file('imports', csv)).json();
  await passOverImport(world.services, { id, pass: 1 });
  expect(await list.upload(id)).toMatchObject({
    state: 'FAILED',
    problem: expect.stringContaining('line 2102 never ends'),
  });
});
