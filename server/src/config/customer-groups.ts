// Customer groups in the configuration file.
import type { z } from 'zod';
import type { Project } from '../generated/prisma/client.ts';
import type { Services } from '../platform/services.ts';
import { changeProject } from '../status/change.ts';
import {
  createCustomerGroup,
  customerGroupDetails,
  updateCustomerGroup,
} from '../status/customers/groups.ts';
import type { Place } from './place.ts';

export interface DeclaredCustomerGroup {
  path: string;
  key: string;
  details: z.infer<typeof customerGroupDetails>;
}

export function readCustomerGroup(
  place: Place,
  key: string,
  value: unknown,
): DeclaredCustomerGroup | undefined {
  const table = place.table(value, Object.keys(customerGroupDetails.shape));
  const details = place.parse(customerGroupDetails, {
    name: key,
    addresses: [],
    domains: [],
    claims: [],
    ...table,
  });
  return details && { path: place.path, key, details };
}

/** Answers with the group's id. One that exists already is taken over, by its key. */
export function writeCustomerGroup(
  services: Services,
  project: Project,
  { key, details }: DeclaredCustomerGroup,
): Promise<string> {
  return changeProject(services, project.id, async (change) => {
    const exists = await change.tx.customerGroup.count({ where: { projectId: project.id, key } });
    const write = exists ? updateCustomerGroup : createCustomerGroup;
    return (await write(change, { ...details, key, customerGroup: key })).id;
  });
}
