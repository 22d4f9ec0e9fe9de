import {
  type ComponentChangeView,
  type ComponentView,
  type EventView,
  severityView,
  type UpdateView,
} from '../events/views.ts';
import type {
  Component,
  ComponentStatus,
  Incident,
  IncidentUpdate,
  Project,
} from '../generated/prisma/client.ts';
import type { Settings } from '../platform/settings.ts';
import { consoleUrl, projectView, statusPageUrl } from '../platform/urls.ts';

function lowerCase<Name extends string>(name: Name): Lowercase<Name> {
  return name.toLowerCase() as Lowercase<Name>;
}

function componentView({ id, key, name, status }: Component): ComponentView {
  return { id, key, name, status: lowerCase(status) };
}

export function componentChangeView(component: Component, previous: ComponentStatus): ComponentChangeView {
  return { ...componentView(component), previousStatus: lowerCase(previous) };
}

function updateView({ id, status, body, createdAt }: IncidentUpdate): UpdateView {
  return { id, status: lowerCase(status), body, createdAt: createdAt.toISOString() };
}

export function incidentUrl(settings: Settings, project: Project, incident: Incident): string {
  if (incident.internal) return consoleUrl(settings, project, `/incidents/${incident.id}`);
  return project.statusPageUrl ?? `${statusPageUrl(settings, project)}#incident-${incident.id}`;
}

export function incidentEventView(
  settings: Settings,
  project: Project,
  incident: Incident,
  parts: { components: Component[]; update: IncidentUpdate; earlierUpdates: IncidentUpdate[] },
): EventView {
  return {
    project: projectView(settings, project),
    incident: {
      id: incident.id,
      number: incident.number,
      title: incident.title,
      status: lowerCase(incident.status),
      ...severityView(incident.severity, project.notation),
      startedAt: incident.startedAt.toISOString(),
      resolvedAt: incident.resolvedAt?.toISOString() ?? null,
      url: incidentUrl(settings, project, incident),
      components: parts.components.map(componentView),
      update: updateView(parts.update),
      earlierUpdates: parts.earlierUpdates.map(updateView),
    },
  };
}
