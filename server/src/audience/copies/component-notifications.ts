import { z } from 'zod';
import type { Component, ComponentNotifications, Project } from '../../generated/prisma/client.ts';
import { media, type Medium } from '../../messages/content.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { emailAddress } from '../../platform/email-address.ts';
import { ifGiven, inputError, line, parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Services } from '../../platform/services.ts';
import { changeProject } from '../../status/change.ts';

const toggle = ifGiven(z.boolean());

export const notificationFields = z.object({
  enabled: toggle,
  mail: toggle,
  sms: toggle,
  webhook: toggle,
  push: toggle,
  extraAddress: line(320)
    .transform((address) => address || null)
    .pipe(emailAddress.nullable())
    .nullish(),
});

const switchNames = { mail: 'mail', sms: 'sms', chat: 'webhook', push: 'push' } as const satisfies Record<
  Medium,
  string
>;

export type Switchboard = Record<(typeof switchNames)[Medium] | 'enabled', boolean> & {
  extraAddress: string | null;
};

/** A component's switches by the names that users know. Without a row, all are on. */
export function switchboardOf(row: ComponentNotifications | null): Switchboard {
  const switches = media.map((medium) => [switchNames[medium], !row?.muted.includes(medium)]);
  return {
    ...Object.fromEntries(switches),
    enabled: row?.enabled ?? true,
    extraAddress: row?.extraAddress ?? null,
  } as Switchboard;
}

/** The file declares a component's switches apart from the component, so that it can leave muting to the console. */
export function notificationsSubject(componentId: string): string {
  return `${componentId} notifications`;
}

export async function setComponentNotifications(
  services: Services,
  project: Project,
  input: unknown,
): Promise<Component> {
  const given = parseInput(notificationFields.extend({ component: key }), input);
  return changeProject(services, project.id, async ({ tx }) => {
    const component = await tx.component.findFirst({
      where: { projectId: project.id, key: given.component, archivedAt: null },
    });
    if (!component) throw inputError('NOT_FOUND', ['component'], 'There is no such component.');
    await refuseIfDeclared(tx, notificationsSubject(component.id));

    const where = { componentId: component.id };
    const before = switchboardOf(await tx.componentNotifications.findUnique({ where }));
    const muted = media.filter((medium) => !(given[switchNames[medium]] ?? before[switchNames[medium]]));
    const data = { enabled: given.enabled, extraAddress: given.extraAddress, muted };
    await tx.componentNotifications.upsert({ where, create: { ...where, ...data }, update: data });
    return component;
  });
}
