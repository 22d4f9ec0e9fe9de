import type { Belfry } from '../support/belfry.ts';
import { mutate } from '../widget/site.ts';

const DAY_MS = 86_400_000;

export function daysAgo(days: number, minutesLater = 0) {
  return new Date(
    (Math.floor(Date.now() / DAY_MS) - days) * DAY_MS + (9 * 60 + minutesLater) * 60_000,
  ).toISOString();
}

const table = `| ${['Region', ...Array.from({ length: 12 }, (_, hour) => `Failures_${hour}h`)].join(' | ')} |
${'| --- '.repeat(13)}|
| eu-west ${'| 1,204 '.repeat(12)}|`;

/** A project with a past, an open incident, planned maintenance and a report. Each group has ten components. */
export async function createWorld(belfry: Belfry, project: string, groups: number) {
  const change = (name: string, input: object, selection = '') =>
    mutate(belfry, name, { project, ...input }, selection);
  await mutate(belfry, 'projectCreate', { slug: project, name: 'Northwind' });
  await belfry.sql(
    `WITH project AS (SELECT id FROM "Project" WHERE slug = $1), made AS (
       INSERT INTO "ComponentGroup" (id, "projectId", key, name, position)
       SELECT gen_random_uuid(), id, 'region-' || n, 'Region ' || n, 100 * n FROM project, generate_series(1, $2::int) n RETURNING *
     )
     INSERT INTO "Component" (id, "projectId", "groupId", key, name, position, "startDate")
     SELECT gen_random_uuid(), "projectId", id, key || '-' || n, 'Cluster ' || position + n, position + n, $3
     FROM made, generate_series(1, 10) n`,
    [project, groups, daysAgo(400).slice(0, 10)],
  );
  const alone = [
    ['api', 'API', 400, 'Requests to api.example.com'],
    ['web', 'Dashboard', 400, null],
    ['search', 'Search', 19, null],
  ] as const;
  for (const [key, name, age, description] of alone)
    await change('componentCreate', { key, name, description, startDate: daysAgo(age).slice(0, 10) });
  await change('componentsReorder', { keys: ['api', 'web', 'search'] });

  async function incident(title: string, severity: string, statuses: Record<string, string>, more: object) {
    const components = Object.entries(statuses).map(([component, status]) => ({ component, status }));
    return (await change('incidentOpen', { title, severity, components, ...more }, 'incident { id }'))
      .incident.id as string;
  }
  const over = (days: number, minutes: number) => ({
    body: 'A faulty release was rolled back, and all requests succeed again.',
    silent: true,
    startedAt: daysAgo(days),
    resolvedAt: daysAgo(days, minutes),
  });
  await incident('Sign-in fails', 'CRITICAL', { web: 'MAJOR_OUTAGE' }, over(200, 600));
  await incident('Slow responses in Europe', 'MINOR', { api: 'DEGRADED_PERFORMANCE' }, over(41, 35));
  const past = await incident(
    'Requests fail',
    'CRITICAL',
    { api: 'MAJOR_OUTAGE', web: 'PARTIAL_OUTAGE' },
    over(12, 95),
  );
  await belfry.graphql(
    'mutation ($input: IncidentPostmortemInput!) { incidentPublishPostmortem(input: $input) { userErrors { message } } }',
    {
      input: {
        incident: past,
        body: `## What happened\n\nA release exhausted the \`pool\`.\n\n${table}\n\n## What we change\n\n- Staged releases\n- An alarm on the pool`,
      },
    },
  );
  const open = await incident(
    'Search returns no results',
    'MAJOR',
    { search: 'PARTIAL_OUTAGE', ...(groups > 0 && { 'region-2-3': 'DEGRADED_PERFORMANCE' }) },
    { body: 'Some searches come back empty. We are looking into it.' },
  );
  await mutate(belfry, 'incidentUpdate', {
    incident: open,
    status: 'IDENTIFIED',
    body: 'One index is out of date. We are **rebuilding** it.',
  });
  const { maintenance } = await change(
    'maintenanceSchedule',
    {
      title: 'Database upgrade',
      body: 'We are moving to a newer version.',
      impact: 'Writes may pause for up to two minutes.',
      startsAt: daysAgo(-5),
      endsAt: daysAgo(-5, 120),
      components: ['api'],
    },
    'maintenance { id }',
  );
  await change('uptimeTargetSet', { component: 'api', target: 99.9 });
  const days = { firstDay: daysAgo(30).slice(0, 10), lastDay: daysAgo(1).slice(0, 10) };
  const { report } = await change('reportPublish', days, 'report { id }');

  const url = `${belfry.url}/status/${project}`;
  const paths = {
    front: '',
    incident: `/incidents/${past}`,
    open: `/incidents/${open}`,
    maintenance: `/incidents/${maintenance.id}`,
    history: '/history',
    month: `/history/${daysAgo(12).slice(0, 7)}`,
    uptime: '/uptime',
    report: `/reports/${report.id}`,
    subscribe: '/subscribe',
  };
  return { url, paths, past, open };
}
