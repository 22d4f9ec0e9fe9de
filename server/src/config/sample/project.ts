import type { Actor } from '../../access/actor.ts';
import { addSubscribers } from '../../audience/subscribers/manage.ts';
import type { Project } from '../../generated/prisma/client.ts';
import { mailSetup, setMailSetup } from '../../ledger/mail-setup.ts';
import type { Services } from '../../platform/services.ts';
import { DAY_MS } from '../../platform/time.ts';
import { changeProject } from '../../status/change.ts';
import { createComponent } from '../../status/components.ts';
import { createGroup } from '../../status/groups.ts';
import { openIncident } from '../../status/incidents/open.ts';
import { createProject } from '../../status/projects.ts';
import { giveSampleBrand } from './brand.ts';
import { recordSampleHistory } from './history.ts';

const HISTORY_DAYS = 90;

const groups = [
  { key: 'platform', name: 'Platform' },
  { key: 'payments', name: 'Payments' },
];

const components = [
  { key: 'website', name: 'Website' },
  { key: 'app', name: 'Mobile app' },
  { key: 'api', name: 'API', group: 'platform' },
  { key: 'database', name: 'Database', group: 'platform' },
  { key: 'search', name: 'Search', group: 'platform' },
  { key: 'checkout', name: 'Checkout', group: 'payments' },
  { key: 'invoices', name: 'Invoices', group: 'payments' },
];

const subscribers = [
  { email: 'everything@example.com' },
  { email: 'api-only@example.com', components: ['api'] },
  { email: 'website-only@example.com', components: ['website'] },
  { email: 'critical-only@example.com', minSeverity: 'CRITICAL' },
];

/** A project with a brand, a history, subscribers and an open incident, for a newcomer to look around in. */
export async function createSampleProject(services: Services, actor: Actor): Promise<Project> {
  const taken = await services.db.project.findMany({ where: { slug: { startsWith: 'sample' } } });
  let slug = 'sample';
  for (let number = 2; taken.some((project) => project.slug === slug); number++) slug = `sample-${number}`;

  const project = await createProject(services, actor, { slug, name: 'Sample Service' });
  // Real mail to made-up addresses would bounce, and count against the sender.
  if ((await mailSetup(services, project.id)).mode === 'SENT')
    await setMailSetup(services, project, { choice: 'NONE' });

  await giveSampleBrand(services, project);
  const startDate = new Date(project.createdAt.getTime() - HISTORY_DAYS * DAY_MS).toISOString().slice(0, 10);
  for (const group of groups) await createGroup(services, project, group);
  for (const component of components) await createComponent(services, project, { ...component, startDate });
  await changeProject(services, project.id, recordSampleHistory, actor);
  await addSubscribers(services, project, { subscribers });
  const incident = {
    title: 'API requests are timing out',
    body: 'About **one in five** API requests is timing out. We are looking into it.',
    severity: 'MAJOR',
    components: [{ component: 'api', status: 'PARTIAL_OUTAGE' }],
  };
  await changeProject(services, project.id, (change) => openIncident(change, incident), actor);
  return project;
}
