import { readStatuspageFacts } from '../../events/statuspage-facts.ts';
import type { Services } from '../../platform/services.ts';
import { readLayout } from './layout.ts';
import type { SeenProject } from './seen-project.ts';
import { readSite } from './site.ts';
import { allowances } from './texts.ts';
import { readOpenIncidents, readPastMaintenance, readPlanned, readResolvedIncidents } from './threads.ts';
import type { FeedsContent } from './types.ts';

const LISTED = 50;

export async function readFeeds(services: Services, project: SeenProject): Promise<FeedsContent> {
  // One that has been open for long is still news, and so is its end.
  const incidents = [
    ...(await readOpenIncidents(services, project, LISTED)),
    ...(await readResolvedIncidents(services, project, LISTED, allowances.listed)),
  ];
  const maintenance = [
    ...(await readPlanned(services, project)),
    ...(await readPastMaintenance(services, project, LISTED, allowances.listed)),
  ];
  const { groups, components } = await readLayout(services.db, project.id, project.sight);
  return {
    kind: 'feeds',
    site: await readSite(services, project),
    groups,
    components,
    incidents: incidents.sort((one, other) => other.startedAt.localeCompare(one.startedAt)),
    maintenance,
    statuspage: await readStatuspageFacts(
      services.db,
      project.id,
      [...incidents, ...maintenance],
      [...groups, ...components],
    ),
  };
}
