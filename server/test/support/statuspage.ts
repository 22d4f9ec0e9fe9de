import { HttpReceiver, type ReceivedRequest, type Reply } from './http-receiver.ts';
import { Account, PAGE } from './statuspage-account.ts';

export const STATUSPAGE_KEY = 'a-statuspage-key-for-tests';

const refusal = (status: number, message: string): Reply => ({ status, body: { message } });
const notFound = refusal(404, 'No such resource.');

/** How each list pages: what it calls the size, its largest, and the number of its first page. */
const paging = {
  usual: { size: 'per_page', most: 100, first: 1 },
  components: { size: 'per_page', most: 1100, first: 1 },
  incidents: { size: 'limit', most: 100, first: 1 },
  subscribers: { size: 'limit', most: 100, first: 0 },
};

/** Stands in for what an import reads of Statuspage: its API below /v1, and a public page's /api/v2. */
export class StatuspageStandIn extends Account {
  server!: HttpReceiver;
  /** Requests that came too soon after the one before. */
  throttled = 0;
  /** Runs before each request to the API is answered. */
  onRequest?: (url: URL) => Reply | void | Promise<Reply | void>;
  private lastAt = -Infinity;

  /** Statuspage's own pace is 1,000 ms. */
  private constructor(private readonly paceMs: number) {
    super();
  }

  static async start(paceMs: number) {
    const standIn = new StatuspageStandIn(paceMs);
    standIn.server = await HttpReceiver.start((request) => standIn.answer(request));
    return standIn;
  }

  get apiUrl() {
    return this.server.url('/v1');
  }

  private async answer({ method, path, headers }: ReceivedRequest): Promise<Reply> {
    const url = new URL(path, this.server.url());
    const route = url.pathname.replace(/\.json$/, '');
    if (method !== 'GET') return refusal(405, 'An import only reads.');
    if (route.startsWith('/api/v2/')) return this.publicFile(route.slice('/api/v2/'.length));
    if (headers.authorization !== `OAuth ${STATUSPAGE_KEY}`) return refusal(401, 'Unknown key.');

    if (performance.now() - this.lastAt < this.paceMs)
      return refusal(++this.throttled % 2 ? 420 : 429, 'Too fast.');
    this.lastAt = performance.now();
    const base = `/v1/pages/${PAGE}`;
    if (!route.startsWith(base)) return notFound;
    return (await this.onRequest?.(url)) ?? this.resource(route.slice(base.length), url.searchParams);
  }

  private resource(route: string, query: URLSearchParams): Reply {
    const ofPage = (state: string) =>
      this.subscribers.filter((one) => !one.incident && one.state === state).map(({ record }) => record);
    if (route === '') return { body: this.page };
    if (route === '/components') return pageOf(this.components, query, paging.components);
    if (route === '/component-groups') return pageOf(this.groups(), query);
    if (route === '/incidents') return pageOf(this.incidents.toReversed(), query, paging.incidents);
    if (route === '/incident_templates') return pageOf(this.templates, query);
    if (route === '/subscribers/unsubscribed') return pageOf(ofPage('unsubscribed'), query);
    if (route === '/subscribers') {
      const state = query.get('state') ?? 'active';
      const isKnown = ['active', 'unconfirmed', 'quarantined'].includes(state);
      // Only the order in which they were made is stood in for.
      const isInOrder = query.get('sort_field') === 'created_at' && query.get('sort_direction') !== 'desc';
      return isKnown && isInOrder
        ? pageOf(ofPage(state), query, paging.subscribers)
        : refusal(400, 'Bad parameter.');
    }

    const [, id, followers] = /^\/incidents\/(\w+)(\/subscribers)?$/.exec(route) ?? [];
    const incident = this.incidents.find((one) => one.id === id);
    if (!incident) return notFound;
    if (!followers) return { body: incident };
    return pageOf(
      this.subscribers.filter((one) => one.incident === id).map(({ record }) => record),
      query,
    );
  }

  private groups() {
    return this.components
      .filter(({ group }) => group)
      .map(({ id, page_id, name, description, position, created_at, updated_at }) => ({
        ...{ id, page_id, name, description, created_at, updated_at },
        position: String(position),
        components: this.components.filter(({ group_id }) => group_id === id).map((member) => member.id),
      }));
  }

  private publicFile(name: string): Reply {
    const newest = this.incidents
      .toReversed()
      .map(({ postmortem_body, postmortem_published_at, impact_override, ...shown }) => shown);
    const incidents = newest.filter(({ scheduled_for }) => !scheduled_for);
    const maintenance = newest.filter(({ scheduled_for }) => scheduled_for);
    const open = (threads: typeof newest) => threads.filter(({ resolved_at }) => !resolved_at);
    const { components } = this;
    const file = {
      summary: { components, incidents: open(incidents), scheduled_maintenances: open(maintenance) },
      components: { components },
      incidents: { incidents: incidents.slice(0, 50) },
      'scheduled-maintenances': { scheduled_maintenances: maintenance.slice(0, 50) },
    }[name];
    return file ? { body: { page: { id: PAGE, name: this.page.name }, ...file } } : notFound;
  }
}

function pageOf(all: object[], query: URLSearchParams, { size, most, first } = paging.usual): Reply {
  const [length, page] = [Number(query.get(size) ?? 100), Number(query.get('page') ?? first)];
  if (!(length >= 1 && length <= most && page >= first)) return refusal(400, 'Bad page.');
  return { body: all.slice((page - first) * length, (page - first + 1) * length) };
}
