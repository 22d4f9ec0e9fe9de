import { z } from 'zod';
import { type ApiKey, type Project, Role, type ServiceAccount } from '../generated/prisma/client.ts';
import { idempotencyKey, once, stillThere } from '../platform/idempotency.ts';
import { ifGiven, inputError, line, parseInput, required } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { addKey } from './api-keys.ts';
import { changeAccess } from './changes.ts';

const newAccount = z.object({
  name: required(line(200)),
  role: z.enum(Role),
  readOnly: z.boolean(),
  proposesOnly: ifGiven(z.boolean()),
  expiresAt: z.date().nullish(),
  idempotencyKey,
});

/** Comes with its first key. A repeat gets a further key, because none can be shown again. */
export function createServiceAccount(
  services: Services,
  project: Project,
  input: unknown,
): Promise<{ serviceAccount: ServiceAccount; apiKey: ApiKey; token: string }> {
  const { idempotencyKey: key, expiresAt, ...given } = parseInput(newAccount, input);
  if (given.proposesOnly && (given.readOnly || given.role === 'VIEWER'))
    throw inputError(
      'INVALID',
      ['proposesOnly'],
      'To propose, it needs the responder role, and cannot be read-only.',
    );
  const call = { projectId: project.id, action: 'service-account', key, input: given };
  const data = { ...given, projectId: project.id, createdAt: services.clock.now() };
  return services.db.$transaction(async (tx) => {
    const made = await once(tx, call, () => tx.serviceAccount.create({ data, select: { id: true } }));
    const serviceAccount = stillThere(await tx.serviceAccount.findUnique({ where: made }));
    return { serviceAccount, ...(await addKey(services, tx, serviceAccount, expiresAt)) };
  });
}

/** Its keys and its open invitations go with it. */
export function deleteServiceAccount(services: Services, { id, projectId }: ServiceAccount): Promise<void> {
  return changeAccess(services, async (tx) => {
    await tx.invitation.deleteMany({ where: { projectId, inviterId: id } });
    await tx.serviceAccount.deleteMany({ where: { id } });
  });
}
