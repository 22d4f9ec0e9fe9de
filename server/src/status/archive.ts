import { z } from 'zod';
import type { Component } from '../generated/prisma/client.ts';
import { refuseIfDeclared } from '../platform/declared.ts';
import { inputError, parseInput } from '../platform/input.ts';
import { key } from '../platform/names.ts';
import type { Change } from './change.ts';
import { settleStatus } from './component-status.ts';
import { findComponent } from './components.ts';
import { lastPosition } from './layout.ts';

const oneComponent = z.object({ component: key });

/** Takes a component out of use, and tells nobody. Past reports, incidents and maintenance keep it. */
export async function archiveComponent(change: Change, input: unknown): Promise<Component> {
  const { tx, now } = change;
  const { id } = await findComponent(change, parseInput(oneComponent, input).component);
  await refuseIfDeclared(tx, id);
  await tx.component.update({
    where: { id },
    data: {
      archivedAt: now,
      ownStatus: 'OPERATIONAL',
      toldStatus: 'OPERATIONAL',
      worstTold: 'OPERATIONAL',
      tellAt: null,
      monitors: { set: [] },
    },
  });
  await settleStatus(change, [id]);
  return tx.component.findUniqueOrThrow({ where: { id } });
}

/** Brings an archived component back, last in the order. The time in between counts for no uptime. */
export async function restoreComponent(change: Change, input: unknown): Promise<Component> {
  const { tx, project, now } = change;
  const { component } = parseInput(oneComponent, input);
  const found = await tx.component.findFirst({ where: { projectId: project.id, key: component } });
  if (!found?.archivedAt)
    throw inputError('NOT_FOUND', ['component'], 'There is no such archived component.');

  const { id, archivedAt: since } = found;
  await refuseIfDeclared(tx, id);
  await tx.component.update({
    where: { id },
    data: {
      archivedAt: null,
      position: await lastPosition(change),
      absences: { create: { since, until: now } },
    },
  });
  await settleStatus(change, [id]);
  return tx.component.findUniqueOrThrow({ where: { id } });
}
