import type { FastifyReply } from 'fastify';
import { calendarOf } from '../../../messages/calendar.ts';
import { oncePer } from '../../../platform/once-per.ts';
import type { Services } from '../../../platform/services.ts';
import type { PublicStatus } from '../../../status/public-status.ts';
import { atomFeed } from './atom.ts';
import { summaryOf } from './summary.ts';

type Feed = (services: Services, status: PublicStatus, reply: FastifyReply) => Promise<FastifyReply>;

/** Any site may read a feed. It is written once for all who share a read of the status. */
function feed(
  type: string,
  write: (status: PublicStatus, services: Services) => string | Promise<string>,
): Feed {
  const written = oncePer(write);
  return async (services, status, reply) => {
    const body = await written(status, services);
    return reply
      .type(`${type}; charset=utf-8`)
      .headers({ 'access-control-allow-origin': '*', 'cache-control': 'no-cache' })
      .send(body);
  };
}

/** By their paths below a status page. */
export const feeds: Record<string, Feed> = {
  'feed.atom': feed('application/atom+xml', (status, { settings }) => atomFeed(status, settings)),
  // Cancelled maintenance stays in, so that a calendar strikes out the entry that it has.
  'maintenance.ics': feed('text/calendar', ({ project, maintenance }) =>
    calendarOf([...maintenance.current, ...maintenance.past], project.name),
  ),
  'api/v2/summary.json': feed('application/json', async (status, services) =>
    JSON.stringify(await summaryOf(status, services)),
  ),
};
