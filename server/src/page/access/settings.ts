import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { PageAccess, type Project, type ViewerRules } from '../../generated/prisma/client.ts';
import { takeLock, type Transaction } from '../../platform/database.ts';
import { refuseIfDeclared } from '../../platform/declared.ts';
import { emailAddress, emailDomain } from '../../platform/email-address.ts';
import { ifGiven, inputError, line, list, parseInput, required } from '../../platform/input.ts';
import type { Services } from '../../platform/services.ts';
import { changeProject } from '../../status/change.ts';
import { mirrorSubject, retireMirror } from '../mirror/settings.ts';
import { unvouched } from './viewers.ts';

const network = line(100)
  .refine((given) => z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]).safeParse(given).success, {
    error: 'Use an IP address, or a range such as 203.0.113.0/24.',
    abort: true,
  })
  .refine((given) => !given.endsWith('/0'), 'This range is the whole internet. Make the page public instead.')
  .transform((given) => (given.includes('/') ? given : ipaddr.process(given).toString()));

export const signOnFields = z.object({
  issuer: z.url({ protocol: /^https?$/, error: 'Use a URL that begins with https://.' }).max(2000),
  clientId: required(line(500)),
  clientSecret: required(line(2000)).nullish(),
  admitsAll: z.boolean().nullish(),
});

function distinct(item: z.ZodType<string, string>, most: number): z.ZodType<string[] | undefined> {
  return ifGiven(list(item, most).transform((items) => [...new Set(items)]));
}

/** What is left out stays as it is. */
export const accessFields = z.object({
  access: ifGiven(z.enum(PageAccess)),
  addresses: distinct(emailAddress, 10_000),
  domains: distinct(emailDomain, 1000),
  networks: distinct(network, 1000),
  signOn: signOnFields.nullish(),
});

/** What the configuration file's declaration of a page's access is about. */
export function accessSubject(projectId: string): string {
  return `${projectId} access`;
}

const noSignOn = { issuer: null, clientId: null, clientSecret: null, admitsAllSignedOn: false };

export async function rulesOf(db: Transaction, projectId: string): Promise<ViewerRules> {
  const stored = await db.viewerRules.findUnique({ where: { projectId } });
  return stored ?? { projectId, addresses: [], domains: [], networks: [], ...noSignOn };
}

/** Each process drops a private page's edition when it hears of the change, and a worker empties its mirror. */
export async function setPageAccess(services: Services, { id }: Project, input: unknown): Promise<Project> {
  const { access, signOn, ...lists } = parseInput(accessFields, input);
  return changeProject(services, id, async ({ tx }) => {
    await refuseIfDeclared(tx, accessSubject(id));
    const before = await rulesOf(tx, id);
    const rules = {
      ...lists,
      ...(signOn && signOnColumns(services, signOn, before)),
      ...(signOn === null && noSignOn),
    };
    await tx.viewerRules.upsert({
      where: { projectId: id },
      create: { projectId: id, ...rules },
      update: rules,
    });
    if (signOn !== undefined && (signOn?.issuer ?? null) !== before.issuer) await forgetSignOns(tx, id);
    // The provider would refuse another client's refresh tokens, as if it had removed their viewers.
    if (signOn && signOn.clientId !== before.clientId)
      await tx.viewer.updateMany({ where: { projectId: id }, data: { grant: null } });
    if (access === 'PRIVATE') {
      await takeLock(tx, mirrorSubject(id));
      await refuseIfDeclared(tx, mirrorSubject(id));
      await retireMirror(services, tx, id);
    }
    return tx.project.update({ where: { id }, data: { access } });
  });
}

/** A secret that is left out is kept, but never for another provider, which would be sent it. */
function signOnColumns(
  { vault, http }: Services,
  { issuer, clientId, clientSecret, admitsAll }: z.infer<typeof signOnFields>,
  before: ViewerRules,
): Pick<ViewerRules, keyof typeof noSignOn> {
  const refusal = http.team.refusal(issuer);
  if (refusal) throw inputError('INVALID', ['signOn', 'issuer'], refusal);
  const kept = issuer === before.issuer && clientId === before.clientId ? before.clientSecret : null;
  const sealed = clientSecret ? vault.seal(clientSecret) : kept;
  if (!sealed) throw inputError('REQUIRED', ['signOn', 'clientSecret'], 'This cannot be empty.');
  return { issuer, clientId, clientSecret: sealed, admitsAllSignedOn: admitsAll ?? false };
}

/** What a former provider said no longer counts, be it an address or a claim. */
async function forgetSignOns(tx: Transaction, projectId: string): Promise<void> {
  const signedOn = { projectId, issuer: { not: null } };
  await tx.viewerToken.deleteMany({ where: { viewer: signedOn } });
  await tx.viewer.updateMany({ where: signedOn, data: unvouched });
}
