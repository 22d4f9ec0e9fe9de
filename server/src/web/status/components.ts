import type { Component, ComponentStatus } from '../../generated/prisma/client.ts';
import { worst } from '../../status/component-status.ts';
import type { PublicStatus } from '../../status/public-status.ts';
import type { RecentUptime } from '../../status/uptime/recent.ts';
import { lowerCase } from '../../status/views.ts';
import { type Html, html } from '../page.ts';
import { uptimeBar } from './uptime.ts';
import type { PageLocale } from './locale.ts';

/** A card for the components outside any group, and one for each group. */
export function componentCards(locale: PageLocale, { groups, components, uptime }: PublicStatus): Html[] {
  return [null, ...groups].flatMap((group) => {
    const members = components.filter(({ groupId }) => groupId === (group?.id ?? null));
    if (members.length === 0) return [];
    const status = worst(members.map((member) => member.status));
    return html`<div class="card components">
      ${group && html`<h3 class="line">${group.name} ${status !== 'OPERATIONAL' && stateOf(locale, status)}</h3>`}
      <ul class="rows">
        ${members.map((member) => componentRow(locale, member, uptime.get(member.id)))}
      </ul>
    </div>`;
  });
}

function componentRow(
  locale: PageLocale,
  { name, description, status }: Component,
  uptime?: RecentUptime,
): Html {
  return html`<li>
    <div class="line">${name} ${stateOf(locale, status)}</div>
    ${description && html`<div class="muted">${description}</div>`} ${uptime && uptimeBar(locale, uptime)}
  </li>`;
}

function stateOf({ words }: PageLocale, status: ComponentStatus): Html {
  const name = lowerCase(status);
  return html`<span class="state ${name}">${words.componentStatuses[name]}</span>`;
}
