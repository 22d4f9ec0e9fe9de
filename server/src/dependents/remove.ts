import { dropFromRoutes } from '../audience/routes/scope.ts';
import type { Component, Monitor, Project } from '../generated/prisma/client.ts';
import { deleteMonitor } from '../monitoring/manage-monitors.ts';
import { inTransaction, type Services } from '../platform/services.ts';
import { archiveComponent } from '../status/archive.ts';
import type { Change } from '../status/change.ts';
import { deleteGroup } from '../status/groups.ts';

// Each deletes or archives something that routes can name, and mends those routes in the same transaction.

export async function removeComponent(change: Change, input: unknown): Promise<Component> {
  const component = await archiveComponent(change, input);
  await dropFromRoutes(change.tx, component.projectId, 'components', component.key);
  return component;
}

export function removeGroup(services: Services, project: Project, input: { group: string }): Promise<void> {
  return services.db.$transaction(async (tx) => {
    await deleteGroup(inTransaction(services, tx), project, input);
    await dropFromRoutes(tx, project.id, 'components', input.group);
  });
}

export async function removeMonitor(change: Change, monitor: Monitor): Promise<void> {
  await deleteMonitor(change, monitor);
  await dropFromRoutes(change.tx, monitor.projectId, 'monitors', monitor.key);
}
