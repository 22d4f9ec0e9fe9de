import { expect, it } from 'vitest';
import { editionsOf } from '../../../src/page/editions/editions.ts';
import { copyAll, copyLive, fromDatabase } from '../../../src/page/mirror/by-hand.ts';
import { Copy } from '../../../src/page/mirror/copy.ts';
import { Follower } from '../../../src/page/mirror/follower.ts';
import { MINUTE_MS } from '../../../src/platform/time.ts';
import { testShop } from '../../status/shop.ts';

/** A static host in memory, which someone may empty just before one of its writes. */
function newPlace(emptiedAtWrite = 0) {
  const place = {
    files: new Map(),
    writes: 0,
    paths: () => [...place.files.keys()].sort(),
    read: async (path) => place.files.get(path) ?? null,
    remove: async (path) => void place.files.delete(path),
    async write(path, _type, body) {
      if (++place.writes === emptiedAtWrite) place.files.clear();
      place.files.set(path, body);
    },
  };
  return place;
}

async function mirroring() {
  const shop = await testShop();
  const { services } = shop;
  await shop.update(await shop.open(), { status: 'RESOLVED' });
  const project = await services.db.project.findUniqueOrThrow({ where: { slug: 'shop' } });
  const open = (place) => Copy.open(place, project);

  /** Gives the function that has a worker follow the page, until it is done or for some rounds. */
  async function workerOf(place) {
    const follower = new Follower(services, await open(place));
    return async (rounds = 50) => {
      const edition = (await editionsOf(services).of(project.id))!;
      while (edition.hasBacklog) await edition.catchUp();
      while ((await follower.follow(edition)).hasMore && --rounds > 0);
    };
  }
  async function leftAfterErasing(place) {
    await (await open(place)).erase();
    return place.paths();
  }

  const whole = newPlace();
  const follow = await workerOf(whole);
  await follow();
  async function expectWhole(place, why?: string) {
    expect(place.paths(), why).toEqual(whole.paths());
    expect(await leftAfterErasing(place), why).toEqual([]);
  }
  const source = await fromDatabase(services, project);
  return { services, source, open, workerOf, leftAfterErasing, expectWhole, writesOfWhole: whole.writes };
}

it('a place that is emptied in the middle of writing is filled again, and no file is lost track of', async () => {
  const { services, source, open, workerOf, leftAfterErasing, expectWhole, writesOfWhole } =
    await mirroring();
  for (let write = 2; write < writesOfWhole; write += 13) {
    const [kept, removedEarly, byCommand] = [newPlace(write), newPlace(write), newPlace(write)];
    const [keep, begin] = [await workerOf(kept), await workerOf(removedEarly)];
    await keep();
    await expectWhole(kept);

    await begin(1);
    expect(await leftAfterErasing(removedEarly)).toEqual([]);

    await copyAll(source, await open(byCommand), services.settings);
    await expectWhole(byCommand);
  }
});

it('so is one that is emptied in part, slowly, or just before a notice', async () => {
  const { services, source, open, workerOf, expectWhole } = await mirroring();
  const removing = (place, paths: string[]) => Promise.all(paths.map(place.remove));
  const ways = {
    'rm -r *': (place) =>
      removing(
        place,
        place.paths().filter((path) => !path.startsWith('.')),
      ),
    'only the index': (place) => place.remove('.belfry/index.json'),
    async 'in the order of a listing, with a round in between'(place, followLater) {
      const listing = place.paths();
      await removing(place, listing.splice(0, listing.length / 2));
      await followLater();
      await removing(place, listing);
    },
    async 'before a notice'(place) {
      place.files.clear();
      await copyLive(source, await open(place));
    },
  };
  for (const [way, empty] of Object.entries(ways)) {
    const place = newPlace();
    const follow = await workerOf(place);
    const followLater = () => (services.clock.advance(6 * MINUTE_MS), follow());
    await follow();
    await empty(place, followLater);
    await followLater();
    await expectWhole(place, way);
  }
});

it('a host that gives nothing back is not filled without end', async () => {
  const { workerOf, writesOfWhole } = await mirroring();
  const place = Object.assign(newPlace(), { read: async () => null });
  const follow = await workerOf(place);
  await follow();
  expect(place.writes).toBeLessThan(5 * writesOfWhole);
});
