import { noteUncommitted } from '../../ledger/journal.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Pass } from './picture.ts';

/** A subscriber whose own "no" came with the file. */
export interface Departure {
  kind: 'unsubscribe' | 'complaint' | 'stop';
  channel: string;
  hash: string;
}

/** Puts them into the journal of opt-outs, so that restoring a backup from before the import does not bring them back. */
export async function noteDepartures({ services, projectId }: Pass, departures: Departure[]): Promise<void> {
  for (const alike of groupBy(departures, ({ kind, channel }) => `${kind} ${channel}`).values()) {
    const { kind, channel } = alike[0]!;
    const fingerprints = alike.map(({ hash }) => hash);
    await noteUncommitted(
      services,
      kind === 'unsubscribe'
        ? { kind, fingerprints, origin: { projectId, channel } }
        : { kind, fingerprints },
    );
  }
}
