import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasApt, unpackedPackage } from '../support/debian.ts';
import { freePort, listening, Process } from '../support/process.ts';

/** Postfix's master runs only as root. */
export const canRunPostfixServer = hasApt && process.getuid?.() === 0;

const [DAEMON, NOBODY] = [1, 65534];

/**
 * Debian's Postfix on loopback, with a queue of its own. It knows `readerN@example.com` and the sender, takes mail for
 * `later.example` only to bounce it, and has no way to send anything out.
 */
export async function startPostfix(settings: Record<string, string | number>) {
  const [files, port] = [unpackedPackage('postfix'), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'belfry-postfix-'));
  chmodSync(folder, 0o755);
  const queues = 'active bounce corrupt defer deferred flush hold incoming private public saved trace';
  const make = (path: string, owner: number) => {
    mkdirSync(join(folder, path), { recursive: true });
    chownSync(join(folder, path), owner, owner);
  };
  for (const path of ['data', ...queues.split(' ').map((queue) => `queue/${queue}`)]) make(path, DAEMON);
  make('queue/pid', 0);
  make('mail', NOBODY);

  const libraries = join(files, 'usr/lib/postfix');
  const main = {
    compatibility_level: 3.6,
    myhostname: 'relay.example.com',
    mail_owner: 'daemon',
    setgid_group: 'mail',
    queue_directory: join(folder, 'queue'),
    data_directory: join(folder, 'data'),
    daemon_directory: join(libraries, 'sbin'),
    shlib_directory: libraries,
    meta_directory: folder,
    import_environment: `MAIL_CONFIG LANG=C LD_LIBRARY_PATH=${libraries}`,
    maillog_file: join(folder, 'log'),
    maillog_file_prefixes: folder,
    inet_interfaces: '127.0.0.1',
    inet_protocols: 'ipv4',
    mynetworks: '127.0.0.0/8',
    mydestination: '',
    alias_maps: '',
    smtpd_peername_lookup: 'no',
    smtpd_client_event_limit_exceptions: '',
    default_transport: 'error',
    relay_domains: 'later.example',
    relay_transport: 'virtual',
    virtual_mailbox_domains: 'example.com',
    virtual_mailbox_base: join(folder, 'mail'),
    virtual_mailbox_maps:
      'regexp:{ {/^reader[0-9]+@example.com$$/ readers/}, {/^status@example.com$$/ sender/} }',
    virtual_uid_maps: `static:${NOBODY}`,
    virtual_gid_maps: `static:${NOBODY}`,
    ...settings,
  };
  const lines = Object.entries(main).map(([name, value]) => `${name} = ${value}\n`);
  writeFileSync(join(folder, 'main.cf'), lines.join(''));
  writeFileSync(
    join(folder, 'master.cf'),
    [
      `127.0.0.1:${port} inet n - n - - smtpd`,
      'cleanup unix n - n - 0 cleanup',
      'qmgr unix n - n 300 1 qmgr',
      'rewrite unix - - n - - trivial-rewrite',
      ...['bounce', 'defer', 'trace'].map((name) => `${name} unix - - n - 0 bounce`),
      ...['error', 'retry'].map((name) => `${name} unix - - n - - error`),
      'flush unix n - n - 0 flush',
      'proxymap unix - - n - - proxymap',
      'anvil unix - - n - 1 anvil',
      'virtual unix - n n - - virtual',
      'postlog unix-dgram n - n - 1 postlogd\n',
    ].join('\n'),
  );

  const master = new Process(join(libraries, 'sbin/master'), ['-d', '-c', folder], {
    LD_LIBRARY_PATH: libraries,
  });
  await listening(port, master);
  return {
    port,
    log: () => readFileSync(join(folder, 'log'), 'utf8'),
    mails(box: 'readers' | 'sender') {
      const fresh = join(folder, 'mail', box, 'new');
      return existsSync(fresh)
        ? readdirSync(fresh).map((name) => readFileSync(join(fresh, name), 'utf8'))
        : [];
    },
    async stop() {
      await master.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
