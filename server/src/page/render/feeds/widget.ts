import type { Shades } from '../../../brand/accent.ts';
import type { ComponentStatus, IncidentStatus, Severity } from '../../../generated/prisma/client.ts';
import type { Condition, PageStatus } from '../../../status/page-status.ts';
import type { FrontContent, Site } from '../../content/types.ts';
import { jsonFile, type RenderOptions, type SiteFile } from '../file.ts';
import { overall } from '../overall.ts';
import { Reader } from '../reader.ts';

/** The public API's `page`, which is what the widget shows. */
export interface WidgetPage {
  name: string;
  url: string;
  language: string;
  status: Condition;
  indicator: Uppercase<PageStatus>;
  brand: Record<'light' | 'dark', Shades & { logo: string | null }>;
  groups: { key: string; name: string }[];
  components: {
    key: string;
    name: string;
    status: ComponentStatus;
    group: string | null;
    uptime: number | null;
  }[];
  incidents: {
    id: string;
    title: string;
    severity: Severity;
    status: IncidentStatus;
    startedAt: Date;
    nextUpdateBy: Date | null;
    followable: boolean;
  }[];
  maintenance: { title: string; startsAt: Date; endsAt: Date; inProgress: boolean }[];
  emailEnabled: boolean;
  smsEnabled: boolean;
  smsCountries: string[];
  chatEnabled: boolean;
  webhookEnabled: boolean;
  pushEnabled: boolean;
  pushKey: string | null;
}

export function widgetPage(front: FrontContent): WidgetPage {
  const { site, groups, components, recent, open, planned } = front;
  const { accent, logo, darkLogo } = site.brand;
  const { condition, indicator } = overall(front);
  const groupKeys = new Map<string | null, string>(groups.map(({ id, key }) => [id, key]));
  return {
    name: site.name,
    url: site.url,
    language: site.language,
    status: condition,
    indicator: indicator.toUpperCase() as Uppercase<PageStatus>,
    brand: {
      light: { ...accent.light, logo: logo?.path ?? null },
      dark: { ...accent.dark, logo: darkLogo?.path ?? null },
    },
    groups: groups.map(({ key, name }) => ({ key, name })),
    components: components.map(({ id, key, name, status, groupId }) => ({
      key,
      name,
      status,
      group: groupKeys.get(groupId) ?? null,
      uptime: recent[id]?.uptime ?? null,
    })),
    incidents: open.map(({ id, title, severity, status, startedAt, nextUpdateBy, followable }) => ({
      id,
      title,
      severity,
      status: status.toUpperCase() as IncidentStatus,
      startedAt: new Date(startedAt),
      nextUpdateBy: nextUpdateBy ? new Date(nextUpdateBy) : null,
      followable,
    })),
    maintenance: planned.map(({ title, startedAt, endedAt, status }) => ({
      title,
      startsAt: new Date(startedAt),
      endsAt: new Date(endedAt),
      inProgress: status === 'in_progress',
    })),
    emailEnabled: site.offers.subscribe,
    smsEnabled: site.offers.sms,
    smsCountries: site.offers.smsCountries,
    chatEnabled: site.offers.chat,
    webhookEnabled: site.offers.webhook,
    pushEnabled: site.offers.pushKey !== null,
    pushKey: site.offers.pushKey,
  };
}

/** What the widget reads from a mirror. */
export function widgetFile(front: FrontContent, { notice = null, asOf = null }: RenderOptions): SiteFile {
  return jsonFile('widget.json', { ...widgetPage(front), notice, asOf });
}

/** iOS offers web push only to a page that has a manifest, once it is on the Home Screen. */
export function manifestFile(site: Site): SiteFile {
  const { language, pageWords } = new Reader(site);
  return jsonFile('manifest.json', {
    name: pageWords.title(site.name),
    short_name: site.name,
    lang: language,
    start_url: `${site.belfryPath}/status/${site.slug}`,
    scope: '/',
    display: 'standalone',
  });
}
