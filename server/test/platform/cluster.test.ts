import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Cluster } from '../../src/platform/cluster/cluster.ts';
import { createLog } from '../../src/platform/log.ts';
import { queryAt } from '../support/cluster.ts';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'belfry-cluster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function joinCluster(dataDir: string) {
  const cluster = await Cluster.join(dataDir, createLog('silent'), { fsync: 'off' });
  onTestFinished(() => cluster.leave());
  return cluster;
}

const pidFile = (dataDir: string) => join(dataDir, 'postgres/postmaster.pid');
const serverPid = (dataDir: string) => parseInt(readFileSync(pidFile(dataDir), 'utf8'));

describe('the private cluster', () => {
  test('is made once for users who come together, and runs until the last has left', async () => {
    const folder = newFolder();
    const [first, second, third] = await Promise.all([1, 2, 3].map(() => joinCluster(folder)));
    await first.leave();
    expect(await queryAt(second.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);

    await Promise.all([second.leave(), third.leave()]);
    expect(existsSync(pidFile(folder))).toBe(false);
  });

  test('serves a user who comes just as the last one leaves', async () => {
    const folder = newFolder();
    const first = await joinCluster(folder);
    const [, second] = await Promise.all([first.leave(), joinCluster(folder)]);
    expect(await queryAt(second.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  test('comes back with its data when its server is killed', async () => {
    const folder = newFolder();
    const { url } = await joinCluster(folder);
    await queryAt(url, "CREATE TABLE notes AS SELECT 'kept' AS text");
    const killed = serverPid(folder);
    process.kill(killed, 'SIGKILL');

    await expect.poll(() => serverPid(folder)).not.toBe(killed);
    await expect.poll(() => queryAt(url, 'SELECT text FROM notes')).toEqual([{ text: 'kept' }]);
  });

  test.runIf(process.platform === 'linux')(
    'starts after a reboot gave its pid to another program or cluster',
    async () => {
      const [folder, neighbour] = [newFolder(), newFolder()];
      await Promise.all([joinCluster(folder).then((cluster) => cluster.leave()), joinCluster(neighbour)]);

      for (const pid of [process.pid, serverPid(neighbour)]) {
        writeFileSync(pidFile(folder), `${pid}\n`);
        const cluster = await joinCluster(folder);
        expect(await queryAt(cluster.url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
        await cluster.leave();
      }
      expect(existsSync(pidFile(neighbour))).toBe(true);
    },
  );

  test('works in a long path with spaces, below a closed folder that stays closed', async () => {
    const closed = newFolder();
    const { url } = await joinCluster(join(closed, "it's a, 100% véry ".repeat(8), 'data'));
    expect(await queryAt(url, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    expect(statSync(closed).mode & 0o777).toBe(0o700);
  });

  test('stores, folds and sorts any alphabet, whatever the locale', async () => {
    vi.stubEnv('LC_ALL', 'POSIX');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { url } = await joinCluster(newFolder());
    expect(await queryAt(url, "SELECT length('🔔'), lower('ÉЖ'), 'é' < 'Z' AS sorted")).toEqual([
      { length: 1, lower: 'éж', sorted: true },
    ]);
  });

  test.runIf(process.getuid?.() === 0)(
    'refuses another local user, even in a folder open to all',
    async () => {
      const folder = newFolder();
      chmodSync(folder, 0o755);
      await joinCluster(folder);
      const socket = join(folder, 'postgres/.s.PGSQL.5432');
      const connectAs = (uid: number) => {
        const script = `process.setuid(${uid});
        const socket = net.connect(process.argv[1], () => { console.log('connected'); socket.destroy(); });
        socket.on('error', (error) => console.log(error.code));`;
        return spawnSync(process.execPath, ['--eval', script, socket], { encoding: 'utf8' }).stdout.trim();
      };
      expect([connectAs(0), connectAs(54321)]).toEqual(['connected', 'EACCES']);
    },
  );

  test('names the cause when PostgreSQL cannot start', async () => {
    const starting = Cluster.join(newFolder(), createLog('silent'), {
      fsync: 'off',
      shared_buffers: 'plenty',
    });
    await expect(starting).rejects.toThrow(/^PostgreSQL did not start: invalid value .*"plenty"/);
  });
});
