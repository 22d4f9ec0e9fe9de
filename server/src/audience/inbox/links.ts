import { projectsOf } from '../../access/team.ts';
import { type Member, NotificationKind, type Project } from '../../generated/prisma/client.ts';
import { type Decision, noteApplied } from '../../ledger/journal.ts';
import type { Personal } from '../../messages/content.ts';
import type { Services } from '../../platform/services.ts';
import { kindsAt, preferencesOf } from './preferences.ts';

const PURPOSE = 'member mail';

export const allKinds = Object.values(NotificationKind);

/** What a mail's link turns off: the kinds that it held, or for a digest, every kind that is set to digest. */
export type Held = NotificationKind[] | 'digest';

export interface MemberLink {
  member: Member;
  /** Where it has a say. A project's admins can read its mail, so that is the project whose mail it came in. */
  projects: Project[];
  /** What using the link would turn off now. */
  stillOn: NotificationKind[];
  /** Whether any mail still comes from those projects. */
  getsMail: boolean;
}

export function accountUrl({ settings }: Services): string {
  return `${settings.publicUrl}/admin/account`;
}

export function memberUrls(services: Services, memberId: string, projectId: string, held: Held): Personal {
  const token = services.vault.sign(PURPOSE, [memberId, projectId, held].flat().join('_'));
  return {
    unsubscribeUrl: `${services.settings.hooksUrl}/hooks/member-mail/${token}`,
    preferencesUrl: accountUrl(services),
  };
}

/** Null if we did not sign it, or its member no longer exists. */
export async function readMemberLink(services: Services, token: string): Promise<MemberLink | null> {
  const { db, vault } = services;
  const [id, ...named] = vault.verify(PURPOSE, token)?.split('_') ?? [];
  const member = id && (await db.member.findUnique({ where: { id } }));
  if (!member) return null;

  const projectId = named.find((part) => part.includes('-'));
  const projects = projectId
    ? await db.project.findMany({ where: { id: projectId } })
    : await projectsOfEarlierLink(services, member, token);
  const preferences = await preferencesOf(db, member.id);
  const optOuts = await db.mailOptOut.findMany({ where: { memberId: member.id } });
  const isOn = (kind: NotificationKind): boolean =>
    !kindsAt(preferences, 'OFF').includes(kind) &&
    projects.some((project) => !optOuts.some((out) => out.projectId === project.id && out.kind === kind));

  const held = named.includes('digest')
    ? kindsAt(preferences, 'DIGEST')
    : allKinds.filter((kind) => named.includes(kind));
  return { member, projects, stillOn: held.filter(isOn), getsMail: allKinds.some(isOn) };
}

/** Links from version 0.1 name no project. One that lies in a Mailbox is that project's, and any other is for them all. */
async function projectsOfEarlierLink({ db }: Services, member: Member, token: string): Promise<Project[]> {
  const captured = await db.capturedMessage.findFirst({
    where: { address: member.email, text: { contains: token } },
    include: { project: true },
  });
  return captured ? [captured.project] : projectsOf(db, member);
}

/** What using the link decides, read without the database. Null if we did not sign it. */
export function optOutOfMemberLink(
  { vault }: Services,
  token: string,
  { everyKind = false },
): Decision | null {
  const link = vault.verify(PURPOSE, token);
  if (!link) return null;
  const ids = link.split('_').filter((part) => part.includes('-'));
  return { kind: 'memberMailOff', link: everyKind ? [...ids, ...allKinds].join('_') : link };
}

/** Does what such a decision says. */
export async function applyMemberLink(services: Services, said: string): Promise<void> {
  const link = await readMemberLink(services, services.vault.sign(PURPOSE, said));
  if (link) await storeOptOuts(services, link, link.stillOn);
}

export async function turnOff(
  services: Services,
  link: MemberLink,
  kinds: NotificationKind[],
): Promise<void> {
  if ((await storeOptOuts(services, link, kinds)) === 0) return;
  for (const { id } of link.projects)
    await noteApplied(services, { kind: 'memberMailOff', link: [link.member.id, id, ...kinds].join('_') });
}

async function storeOptOuts(
  { db }: Services,
  { member, projects }: MemberLink,
  kinds: NotificationKind[],
): Promise<number> {
  const data = projects.flatMap(({ id }) =>
    kinds.map((kind) => ({ memberId: member.id, projectId: id, kind })),
  );
  return (await db.mailOptOut.createMany({ data, skipDuplicates: true })).count;
}

export async function turnBackOn(services: Services, memberId: string, projectId: string): Promise<void> {
  const { count } = await services.db.mailOptOut.deleteMany({ where: { memberId, projectId } });
  if (count > 0) await noteApplied(services, { kind: 'memberMailOn', memberId, projectId });
}
