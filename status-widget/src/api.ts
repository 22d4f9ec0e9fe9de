import { pageQuery } from './page-query.ts';

export const TIMEOUT_MS = 10_000;

const { src, dataset } = document.currentScript as HTMLScriptElement;

/** Belfry is wherever this script came from, which may be below a path. A mirror's copy of the script names it. */
export const belfryUrl = dataset.belfry ?? new URL('.', src).href;

export interface Page {
  name: string;
  url: string;
  language: string;
  status:
    | 'OPERATIONAL'
    | 'UNDER_MAINTENANCE'
    | 'INCIDENT'
    | 'DEGRADED_PERFORMANCE'
    | 'PARTIAL_OUTAGE'
    | 'MAJOR_OUTAGE';
  indicator: 'NONE' | 'MAINTENANCE' | 'MINOR' | 'MAJOR' | 'CRITICAL';
  brand: Record<'light' | 'dark', { text: string; fill: string; onFill: string; logo: string | null }>;
  emailEnabled: boolean;
  /** Empty while SMS is off. */
  smsCountries: string[];
  chatEnabled: boolean;
  webhookEnabled: boolean;
  pushKey: string | null;
  groups: { key: string; name: string }[];
  components: { key: string; name: string; group: string | null }[];
  incidents: { id: string; title: string; followable: boolean; nextUpdateBy: string | null }[];
  maintenance: { title: string; startsAt: string }[];
  notice: string | null;
  /** Given if the status may be out of date. */
  asOf: string | null;
}

/** The keys of what someone follows. With none, they follow everything. */
export interface Followed {
  components: string[];
  groups: string[];
}

export interface Answer {
  userErrors: { code: string; field: string[] | null }[];
  addressWaitMinutes: number | null;
  networkWaitMinutes: number | null;
  preferencesUrl?: string;
}

async function ask<Value>(query: string, variables: object, token = ''): Promise<Value> {
  // On Belfry's own page, the viewer's cookie goes along.
  const response = await fetch(`${belfryUrl}public/graphql${token && `?token=${token}`}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query, variables }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { data, errors } = (await response.json()) as { data: Record<string, Value>; errors?: unknown };
  if (errors) throw new Error(JSON.stringify(errors));
  return Object.values(data)[0] as Value;
}

export const nothingOnOffer = {
  emailEnabled: false,
  smsCountries: [],
  chatEnabled: false,
  webhookEnabled: false,
  pushKey: null,
};

const pagesOnTheirWay = new Map<string, Promise<Page | null>>();

/** Null when the status cannot be had. A page's widgets share one request. */
export function fetchPage(project: string, token: string): Promise<Page | null> {
  const key = project + token;
  const page =
    pagesOnTheirWay.get(key) ??
    ask<Page | null>(pageQuery, { project }, token)
      // A feed token only reads.
      .then((page) => (page && token ? { ...page, ...nothingOnOffer } : page))
      .catch(() => null)
      .finally(() => pagesOnTheirWay.delete(key));
  pagesOnTheirWay.set(key, page);
  return page;
}

/** Runs a mutation, whose input type is named after it. */
export function send(name: string, input: object, moreFields = ''): Promise<Answer> {
  const type = name.replace(/^./, (first) => first.toUpperCase());
  const query = `mutation($input:${type}Input!){${name}(input:$input){userErrors{code field}addressWaitMinutes networkWaitMinutes ${moreFields}}}`;
  return ask(query, { input });
}

export type PushChoices = Followed & { incidents: string[]; onlyIncidents: boolean };

export function fetchPushChoices(input: object): Promise<PushChoices | null> {
  const query = `query($input:PushBrowserInput!){pushSubscription(input:$input){components groups incidents onlyIncidents}}`;
  return ask(query, { input });
}

export function readerLocale(): { language: string; timeZone: string } {
  return { language: navigator.language, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
}
