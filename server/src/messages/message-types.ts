import { isBuiltIn, kindOf, SUMMARIZED } from '../events/catalogue.ts';
import { eventTypesOf, type NamedKind } from '../events/types.ts';
import { inputError } from '../platform/input.ts';
import type { Services } from '../platform/services.ts';
import { type Medium, mediaOf } from './content.ts';
import { commonHelp, familyOf } from './families/index.ts';
import { takesName } from './render.ts';

export interface MessageType {
  type: string;
  description: string;
  custom: boolean;
  switchable: boolean;
  forSubscribers: boolean;
  membersGet: string | null;
  variables: { name: string; description: string }[];
  media: { medium: Medium; on: boolean; editedLanguages: string[] }[];
}

/** Every type that a project can word. One that is new has no rows yet, and so starts with everything on. */
export async function messageTypesOf({ db }: Services, projectId: string): Promise<MessageType[]> {
  const [kinds, switches, edits] = await Promise.all([
    editableKinds({ db }, projectId),
    db.messageSwitches.findMany({ where: { projectId } }),
    db.messageTemplate.findMany({ where: { projectId }, omit: { title: true, body: true } }),
  ]);
  return kinds.map(({ type, description, routable, topic }) => ({
    type,
    description,
    custom: !isBuiltIn(type),
    switchable: routable ?? false,
    forSubscribers: topic !== undefined,
    membersGet: templateForMembers(type),
    variables: Object.entries(helpFor(type)).map(([name, description]) => ({ name, description })),
    media: mediaOf(type).map((medium) => ({
      medium,
      on: !switches.some(({ eventType, off }) => eventType === type && off.includes(medium)),
      editedLanguages: edits
        .filter((edit) => edit.eventType === type && edit.medium === medium)
        .map(({ language }) => language)
        .sort(),
    })),
  }));
}

function templateForMembers(type: string): string | null {
  const { family, routable, amends } = kindOf({ type });
  if (type === SUMMARIZED) return null;
  if (family === 'incident') return 'member.activity';
  return routable || amends ? type : null;
}

export interface MessageChoice {
  eventType: string;
  medium: Medium;
}

/** Refuses a type that the project cannot word, or a medium that the type does not have. */
export async function requireMessage(
  services: Services,
  projectId: string,
  { eventType, medium }: MessageChoice,
): Promise<NamedKind> {
  const kinds = await editableKinds(services, projectId);
  const kind = kinds.find(({ type }) => type === eventType);
  if (!kind)
    throw inputError('NOT_FOUND', ['eventType'], `Use one of ${kinds.map(({ type }) => type).join(', ')}.`);
  if (!mediaOf(eventType).includes(medium))
    throw inputError(
      'NOT_ALLOWED',
      ['medium'],
      `${eventType} is only ever sent as ${mediaOf(eventType).join(' or ')}.`,
    );
  return kind;
}

export async function switchMedium(
  services: Services,
  projectId: string,
  input: MessageChoice & { on: boolean },
): Promise<void> {
  const { eventType, medium, on } = input;
  const { routable } = await requireMessage(services, projectId, input);
  if (!routable && !on)
    throw inputError(
      'NOT_ALLOWED',
      ['on'],
      `${eventType} cannot be switched off, since its reader is waiting for it.`,
    );

  // One statement, so that two switches of one type, flipped at once, both hold.
  await services.db.$executeRaw`
    INSERT INTO "MessageSwitches" AS s ("projectId", "eventType", off)
    VALUES (${projectId}::uuid, ${eventType}, ${on ? [] : [medium]}::text[])
    ON CONFLICT ("projectId", "eventType") DO UPDATE SET off = array_remove(s.off, ${medium}) || excluded.off`;
}

async function editableKinds({ db }: Pick<Services, 'db'>, projectId: string): Promise<NamedKind[]> {
  return (await eventTypesOf(db, projectId)).filter(({ template }) => template === undefined);
}

function helpFor(type: string): Record<string, string> {
  const recipientName =
    'Only in the body of a mail. It may be empty, and neither filters nor conditions can read it.';
  return { ...familyOf(type).help, ...commonHelp, ...(takesName(type, 'mail') && { recipientName }) };
}
