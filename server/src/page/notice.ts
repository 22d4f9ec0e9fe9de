import { HttpClient } from '../platform/http/client.ts';
import { line, parseInput, required } from '../platform/input.ts';
import { knownSecretKey } from '../platform/secret-key.ts';
import type { Settings } from '../platform/settings.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { Vault } from '../platform/vault.ts';
import type { Shelved } from './editions/shelf.ts';
import { copyLive, fromShelf } from './mirror/by-hand.ts';
import { Copy } from './mirror/copy.ts';
import { targetAt } from './mirror/place.ts';
import { placeOf } from './mirror/settings.ts';
import { MirrorError } from './mirror/target.ts';

// A notice is an operator's word on a page whose database is gone, so nothing here needs one.

const noticeText = required(line(1000));

/** Every process that uses this data folder shows it at once. Null removes it. */
export function setNotice({ shelf }: Shelved, text: string | null): Promise<void> {
  return shelf.writeNotice(text === null ? '' : parseInput(noticeText, text));
}

/** Does what a worker would, since none may be running. `sealedPlace` is the label's `mirror`. */
export async function carryNoticeToMirror(
  settings: Settings,
  shelved: Shelved,
  sealedPlace: string,
): Promise<void> {
  const secretKey = await knownSecretKey(settings);
  const place = attempt(() => placeOf({ vault: new Vault(secretKey ?? '') }, sealedPlace));
  if (!place) throw new MirrorError('Its settings need the secret key that "belfry start" has.');

  const http = new HttpClient({ allowPrivate: settings.allowPrivateTargets });
  try {
    const copy = await Copy.open(targetAt(place, settings, http), shelved.label);
    // An older edition could bring back words that have been taken back since.
    if ((await copy.asOf()) > shelved.confirmedAt.getTime() + MINUTE_MS)
      throw new MirrorError(
        'It is newer than the page in this data folder. Run this where a worker ran last.',
      );
    await copyLive(await fromShelf(shelved), copy);
  } finally {
    await http.close();
  }
}

function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}
