import { lookup, Resolver } from 'node:dns/promises';
import { readFile } from 'node:fs/promises';

/** Gives every address of a host. */
export type Lookup = (hostname: string) => Promise<string[]>;

const HOSTS_KEPT_MS = 10_000;
/** The codes with which a name server is slow or broken, as opposed to knowing no such name. */
const STALLED = ['ETIMEOUT', 'ESERVFAIL'];

export async function systemLookup(hostname: string): Promise<string[]> {
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

/**
 * The system's look-ups share two threads, so two names whose servers hang would hold up all others, mail's among them.
 * This asks the name servers without a thread, and leaves to the system only what it alone knows: the hosts file and
 * the search domains.
 */
export function unqueuedLookup(resolver = new Resolver({ timeout: 2000, tries: 2 })): Lookup {
  return async (hostname) => {
    if (!hostname.includes('.') || (await hostsFileNames()).has(hostname)) return systemLookup(hostname);
    const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
    const addresses = answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
    if (addresses.length > 0) return addresses;
    const isStalled = answers.some(
      (answer) => answer.status === 'rejected' && STALLED.includes((answer.reason as { code: string }).code),
    );
    if (isStalled) throw Object.assign(new Error('The name server failed.'), { code: 'EAI_AGAIN' });
    return systemLookup(hostname);
  };
}

let hostsFile: { readAt: number; names: Promise<Set<string>> } | undefined;

function hostsFileNames(): Promise<Set<string>> {
  if (!hostsFile || performance.now() - hostsFile.readAt > HOSTS_KEPT_MS) {
    const names = readFile('/etc/hosts', 'utf8')
      .catch(() => '')
      .then((text) => new Set(text.replace(/#.*/g, '').toLowerCase().split(/\s+/)));
    hostsFile = { readAt: performance.now(), names };
  }
  return hostsFile.names;
}
