import { z } from 'zod';
import type { Component } from '../../generated/prisma/client.ts';
import { parseInput } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import type { Change } from '../change.ts';
import { findComponent } from '../components.ts';

const outOfRange = 'Use a percentage above 0 and up to 100, such as 99.9.';
const targetInput = z.object({
  component: key,
  target: z
    .number()
    .gt(0, outOfRange)
    .max(100, outOfRange)
    .multipleOf(0.0001, 'Use at most four decimals.')
    .nullish(),
});

/** Sets the uptime that reports hold a component against, or without a target removes it. */
export async function setUptimeTarget(change: Change, input: unknown): Promise<Component> {
  const { tx } = change;
  const given = parseInput(targetInput, input);
  const component = await findComponent(change, given.component);
  await tx.uptimeTarget.deleteMany({ where: { componentId: component.id } });
  if (given.target)
    await tx.uptimeTarget.create({ data: { componentId: component.id, percent: given.target } });
  return component;
}
