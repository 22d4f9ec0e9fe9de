import { testApi } from '../support/api.ts';

/** An API with the project `shop` and its components `api`, `web` and `db`. */
export async function testShop(env: Record<string, string> = {}) {
  const api = await testApi(env);
  await api.mutate('projectCreate', { slug: 'shop', name: 'Shop' });
  const ids: Record<string, string> = {};
  for (const key of ['api', 'web', 'db']) {
    const input = { project: 'shop', key, name: key.toUpperCase() };
    ids[key] = (await api.mutate('componentCreate', input, 'component { id }')).component.id;
  }

  return {
    ...api,
    ids,
    async open(input: object = {}): Promise<string> {
      return (await api.mutate('incidentOpen', opening(input), 'incident { id }')).incident.id;
    },
    async update(incident: string, input: object = {}) {
      const selection = 'incident { title status severity resolvedAt } event { id type }';
      return api.mutate('incidentUpdate', { incident, body: 'More news.', ...input }, selection);
    },
    async setStatus(component: string, status: string) {
      const input = { project: 'shop', component, status };
      return api.mutate('componentSetStatus', input, 'component { status } event { type }');
    },
    async statuses(): Promise<Record<string, string>> {
      const { project } = await api.gql('{ project(slug: "shop") { components { key status } } }');
      return Object.fromEntries(
        project.components.map(({ key, status }: Record<string, string>) => [key, status]),
      );
    },
    events: () => api.services.db.event.findMany({ orderBy: { id: 'asc' } }),
  };
}

export function opening(input: object = {}) {
  return { project: 'shop', title: 'Checkout fails', body: 'We are looking.', severity: 'MAJOR', ...input };
}

export function affecting(statuses: Record<string, string>) {
  return { components: Object.entries(statuses).map(([component, status]) => ({ component, status })) };
}
