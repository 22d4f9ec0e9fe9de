import { Shelf } from '../../page/editions/shelf.ts';
import { MirrorError } from '../../page/mirror/target.ts';
import { carryNoticeToMirror, setNotice } from '../../page/notice.ts';
import { InputError } from '../../platform/input.ts';
import type { Settings } from '../../platform/settings.ts';
import { StartError } from '../../platform/start-error.ts';

/** `belfry notice`. A null text removes the notice. */
export async function postNotice(settings: Settings, slug: string, text: string | null): Promise<void> {
  const shelved = await Shelf.of(settings, slug);
  if (!shelved) {
    throw new StartError(
      `There is no page of a project "${slug}" in ${settings.dataDir}. Check the slug, and set BELFRY_DATA_DIR as for "belfry start".`,
    );
  }
  await setNotice(shelved, text).catch((error: unknown) => {
    throw error instanceof InputError ? new StartError(`This cannot be a notice. ${error.message}`) : error;
  });
  const verb = text === null ? 'no longer shows' : 'shows';
  console.log(`The page ${verb} the notice.`);

  if (!shelved.label.mirror) return;
  await carryNoticeToMirror(settings, shelved, shelved.label.mirror).catch((error: unknown) => {
    throw error instanceof MirrorError
      ? new StartError(`The mirror was not changed. ${error.message}`)
      : error;
  });
  console.log(`The mirror ${verb} the notice.`);
}
