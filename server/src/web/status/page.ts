import type { Offers } from '../../audience/offers.ts';
import {
  conditionOf,
  isFollowable,
  type PublicIncident,
  type PublicStatus,
} from '../../status/public-status.ts';
import { lowerCase } from '../../status/views.ts';
import { type Html, html } from '../page.ts';
import { componentCards } from './components.ts';
import { incidentCard } from './incident.ts';
import { widgetScript } from './layout.ts';
import { maintenanceCard } from './maintenance.ts';
import { manifestLink } from './manifest.ts';
import { refreshScript } from './refresh.ts';
import { type PageLocale, localeOf } from './locale.ts';

const PAST_MAINTENANCE_SHOWN = 5;

export interface StatusPage {
  title: string;
  language: string;
  head: Html;
  body: Html;
}

/** `base` is the path that Belfry is served below. */
export function statusPage(status: PublicStatus, offers: Offers, base: string): StatusPage {
  const { project, components, open, resolved, maintenance } = status;
  const locale = localeOf(project);
  const { language, words, pageWords } = locale;
  const path = `${base}/status/${project.slug}`;
  const title = pageWords.title(project.name);

  /** The link inside is what a browser without JavaScript shows. */
  function widget(label: string, incident?: string): Html {
    const form = `${path}/subscribe${incident ? `?incident=${incident}` : ''}`;
    return html`<belfry-subscribe
      project="${project.slug}"
      incident="${incident}"
      service-worker="${base}/belfry-sw.js"
    >
      ${offers.email && html`<a class="button" href="${form}">${label}</a>`}
    </belfry-subscribe>`;
  }

  const names = new Map(components.map(({ id, name }) => [id, name]));
  function card(incident: PublicIncident): Html {
    const affected = incident.components.flatMap(({ componentId }) => names.get(componentId) ?? []).sort();
    const canFollow = isFollowable(incident) && (offers.email || offers.pushKey);
    return incidentCard(
      locale,
      incident,
      affected,
      canFollow ? widget(pageWords.follow, incident.id) : undefined,
    );
  }

  const planned = maintenance.current.map((each) => maintenanceCard(locale, each));
  const done = maintenance.past.slice(0, PAST_MAINTENANCE_SHOWN).map((each) => maintenanceCard(locale, each));

  const body = html`<header>
      <h1>${title}</h1>
      ${widget(pageWords.subscribe)}
    </header>
    ${banner(locale, status)} ${section(pageWords.openIncidents, open.map(card))}
    ${section(words.maintenance, planned)} ${section(pageWords.components, componentCards(locale, status))}
    <h2>${pageWords.pastIncidents}</h2>
    ${resolved.length > 0 ? resolved.map(card) : html`<p class="muted">${pageWords.noIncidents}</p>`}
    ${section(pageWords.pastMaintenance, done)}
    <footer>
      <a href="${path}/feed.atom">${pageWords.feed}</a>
      <a href="${path}/maintenance.ics">${pageWords.calendar}</a>
      <a href="${path}/unsubscribe">${words.unsubscribe}</a>
      <a href="${path}/my-data">${pageWords.myData}</a>
    </footer>`;
  const head = html`<link
      rel="alternate"
      type="application/atom+xml"
      title="${title}"
      href="${path}/feed.atom"
    />
    ${manifestLink(project, base)} ${widgetScript(base)} ${refreshScript(body)}`;
  return { title, language, head, body };
}

function section(heading: string, cards: Html[]): Html | false {
  return (
    cards.length > 0 &&
    html`<h2>${heading}</h2>
      ${cards}`
  );
}

function banner({ words, pageWords }: PageLocale, status: PublicStatus): Html {
  const condition = lowerCase(conditionOf(status));
  const texts = {
    ...words.componentStatuses,
    operational: pageWords.allWell,
    incident: pageWords.incidentUnderWay,
  };
  return html`<p class="state banner ${condition}">${texts[condition]}</p>`;
}
