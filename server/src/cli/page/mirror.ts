import { resolve } from 'node:path';
import { Shelf } from '../../page/editions/shelf.ts';
import { copyAll, fromDatabase, fromShelf, type Source } from '../../page/mirror/by-hand.ts';
import { Copy } from '../../page/mirror/copy.ts';
import { folderTarget } from '../../page/mirror/folder.ts';
import { NO_PRIVATE_MIRROR } from '../../page/mirror/settings.ts';
import { MirrorError } from '../../page/mirror/target.ts';
import { isDatabaseAway } from '../../platform/database-away.ts';
import type { Settings } from '../../platform/settings.ts';
import { PassingStartError, StartError } from '../../platform/start-error.ts';
import { withServices } from '../with-services.ts';

/** `belfry mirror`. Without the database, it writes the last edition. */
export async function writeMirror(settings: Settings, slug: string, folder: string): Promise<void> {
  async function write(source: Source): Promise<void> {
    try {
      await copyAll(source, await Copy.open(folderTarget(resolve(folder)), source.owner), settings);
    } catch (error) {
      throw error instanceof MirrorError ? new StartError(error.message) : error;
    }
    console.log(`Wrote the page to ${folder}, as of ${source.asOf.toISOString()}.`);
  }

  try {
    await withServices(settings, async (services) => {
      const project = await services.db.project.findUnique({ where: { slug } });
      if (!project) throw new StartError(`There is no project "${slug}".`);
      if (project.access === 'PRIVATE') throw new StartError(NO_PRIVATE_MIRROR);
      await write(await fromDatabase(services, project));
    });
  } catch (error) {
    const isAway = error instanceof PassingStartError || isDatabaseAway(error);
    const shelved = isAway && (await Shelf.of(settings, slug));
    if (!shelved) throw error;
    if (shelved.label.isPrivate) throw new StartError(NO_PRIVATE_MIRROR);
    console.error(`belfry: ${(error as Error).message} The last edition is written instead.`);
    await write(await fromShelf(shelved));
  }
}
