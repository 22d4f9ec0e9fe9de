// The team's messages lead to the console. An event's view keeps the public address, which webhooks' receivers rely on.
import { kindOf } from '../events/catalogue.ts';
import { awaitsAcknowledgement, type EventView } from '../events/views.ts';

/** The page that a message is about. `consoleUrl` is the project's. */
export function consolePageOf({ incident, maintenance, components }: EventView, consoleUrl: string): string {
  if (incident) return `${consoleUrl}/incidents/${incident.id}`;
  if (maintenance) return `${consoleUrl}/maintenance/${maintenance.id}`;
  return components ? `${consoleUrl}/components` : consoleUrl;
}

export function linkedToConsole(view: EventView, consoleUrl: string): EventView {
  const { incident, maintenance } = view;
  const url = consolePageOf(view, consoleUrl);
  return {
    ...view,
    ...(incident && { incident: { ...incident, url } }),
    ...(maintenance && { maintenance: { ...maintenance, url } }),
  };
}

/** For a message that several people read. It leads through the sign-in, which tells who pressed it. */
export function sharedAcknowledgeUrl(type: string, view: EventView, consoleUrl: string): string | null {
  if (view.bundle?.hasUnacknowledged) return `${consoleUrl}/incidents/acknowledge`;
  const asks = kindOf({ type }).family === 'incident' && awaitsAcknowledgement(view.incident);
  return asks ? acknowledgePageUrl(consoleUrl, view.incident!.id) : null;
}

export function acknowledgePageUrl(consoleUrl: string, incidentId: string): string {
  return `${consoleUrl}/incidents/${incidentId}/acknowledge`;
}
