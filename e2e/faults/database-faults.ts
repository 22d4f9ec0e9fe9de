import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Fault, lostAnswersOf } from './fault.ts';
import { type Stage, SUITE, until } from './stage.ts';

/** All but the suite's own, and those that hold a share in the private cluster. */
const belfrysBackends = `FROM pg_stat_activity
  WHERE backend_type = 'client backend' AND application_name <> '${SUITE}' AND query NOT LIKE '%belfry cluster%'`;
const LOOK_MS = 1000;

function signal(pids: number[], name: NodeJS.Signals) {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // It has ended by itself.
    }
  }
}

/**
 * Only a backend that is still seen idle once it has stopped stays frozen. Any other may hold one of PostgreSQL's inner
 * locks, which no client can get around, not even the one that looks.
 */
function freezeIdleBackends(stage: Stage) {
  const idle = `SELECT pid ${belfrysBackends} AND state = 'idle' AND wait_event = 'ClientRead'`;
  const idlePids = async () => (await stage.rows(idle)).map(({ pid }) => pid as number);
  return until('idle backends are frozen', async () => {
    const stopped = await idlePids();
    signal(stopped, 'SIGSTOP');
    const stillIdle = await Promise.race([idlePids(), sleep<number[]>(LOOK_MS, [])]);
    const busy = stopped.filter((pid) => !stillIdle.includes(pid));
    signal(busy, 'SIGCONT');
    return busy.length < stopped.length && stopped.filter((pid) => stillIdle.includes(pid));
  });
}

/** While `disk_is_full` is 1, each write fails as on a full disk. Sequences, since they outlast a rollback. */
export async function prepareFullDisk(stage: Stage) {
  await stage.rows(`
    CREATE SEQUENCE disk_is_full MINVALUE 0;
    CREATE SEQUENCE refused_writes;
    CREATE FUNCTION refuse_write() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      PERFORM nextval('public.refused_writes');
      RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device';
    END $$`);
  const tables = await stage.rows(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'graphile_worker')`,
  );
  for (const { name } of tables)
    await stage.rows(`CREATE TRIGGER full_disk AFTER INSERT OR UPDATE ON ${name} FOR EACH ROW
      WHEN (pg_sequence_last_value('public.disk_is_full') = 1) EXECUTE FUNCTION refuse_write()`);
}

export const databaseFaults: Fault[] = [
  {
    name: 'PostgreSQL stops in immediate mode',
    times: 1,
    allows: lostAnswersOf(2),
    async strike({ belfry }) {
      const pid = () => parseInt(readFileSync(join(belfry.dataDir, 'postgres/postmaster.pid'), 'utf8'));
      const before = pid();
      process.kill(before, 'SIGQUIT');
      await until('Belfry has started PostgreSQL again', () => pid() > 0 && pid() !== before);
    },
  },
  {
    name: 'database connections are cut',
    times: 2,
    allows: lostAnswersOf(2),
    strike: (stage) => stage.rows(`SELECT pg_terminate_backend(pid) ${belfrysBackends}`),
  },
  {
    name: 'database connections are stuck',
    times: 1,
    allows: lostAnswersOf(2),
    async strike(stage, story) {
      const pids = await freezeIdleBackends(stage);
      try {
        await story.update();
        await stage.drained();
        await stage.rows(`SELECT pg_terminate_backend(pid) ${belfrysBackends} AND pid = ANY ($1)`, [pids]);
      } finally {
        signal(pids, 'SIGCONT');
      }
    },
  },
  {
    name: 'the disk is full',
    times: 1,
    allows: lostAnswersOf(2),
    async strike(stage, story) {
      await stage.rows(`SELECT setval('refused_writes', 1), setval('disk_is_full', 1)`);
      const publishing = story.update();
      await until('writes are refused', () => stage.has('SELECT FROM refused_writes WHERE last_value > 10'));
      await sleep(stage.choose(1000));
      await stage.rows(`SELECT setval('disk_is_full', 0)`);
      await publishing;
    },
  },
  {
    name: 'a planning job runs twice at once',
    times: 3,
    projects: ['shop'],
    async strike(stage, story) {
      const twins = `SELECT FROM graphile_worker.jobs
        WHERE task_identifier = 'planCrowd' AND locked_at IS NOT NULL HAVING count(*) >= 2`;
      // The lock holds the job in the middle of its page until its twin is running too.
      await stage.drained();
      const lock = await stage.pool.connect();
      try {
        await lock.query('BEGIN; LOCK TABLE "Delivery" IN SHARE MODE');
        await story.resolve();
        const [event] = story.steps.at(-1)!;
        await until('its subscribers are next', () =>
          stage.has('SELECT FROM "Event" WHERE id = $1 AND "teamPlanned"', [event]),
        );
        await stage.rows(
          `SELECT graphile_worker.add_job(task, json_build_object('threadId', "threadId"))
           FROM "Event", unnest('{planCrowd,planTeam}'::text[]) task WHERE id = $1`,
          [event],
        );
        await until('both jobs run', () => stage.has(twins));
      } finally {
        lock.release(true);
      }
    },
  },
];
