import { GraphQLError } from 'graphql';
import { type Actor, hasRole } from '../access/actor.ts';
import type { Member, Role } from '../generated/prisma/client.ts';
import type { Database } from '../platform/database.ts';
import { inputError } from '../platform/input.ts';
import { slug } from '../platform/names.ts';
import type { Context } from './context.ts';
import type { IdFormat } from './ids.ts';

export function requireActor({ actor }: Context): Actor {
  if (actor) return actor;
  throw new GraphQLError('Sign in, or send a valid API key as "Authorization: Bearer KEY".', {
    extensions: { code: 'UNAUTHENTICATED' },
  });
}

/** For what concerns the whole installation. The admin key counts as the owner. */
export function requireOwner(context: Context): Actor {
  const actor = requireActor(context);
  if (actor.everywhere) return actor;
  throw new GraphQLError('This is for the owner.', { extensions: { code: 'FORBIDDEN' } });
}

/** For what a member does only in person, such as changing their password. No personal key will do. */
export function requireMember(context: Context): Member {
  const { member, personalKey } = requireActor(context);
  if (member && !personalKey) return member;
  throw new GraphQLError('This is for members who are signed in, not for keys.', {
    extensions: { code: 'FORBIDDEN' },
  });
}

/** For a field that needs a higher role than the object that it is on. */
export function requireRole(context: Context, projectId: string, role: Role): void {
  if (hasRole(requireActor(context), projectId, role)) return;
  throw new GraphQLError(`This needs the ${role.toLowerCase()} role.`, { extensions: { code: 'FORBIDDEN' } });
}

/** The way from a caller's id to a row. An unknown, a malformed and a forbidden id all look the same. */
export interface Guard<Row> {
  /** For queries. */
  find(context: Context, id: string, role: Role): Promise<Row | null>;
  /** For mutations: reports a miss on the input's field of the guard's name. */
  require(context: Context, id: string, role: Role): Promise<Row>;
}

export function guard<Id, Row extends { projectId: string }>(
  name: string,
  format: IdFormat<Id>,
  fetch: (db: Database, id: Id) => Promise<Row | null>,
): Guard<Row> {
  const noun = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

  async function find(context: Context, text: string, role: Role): Promise<Row | null> {
    const actor = requireActor(context);
    const id = format(text);
    const row = id === null ? null : await fetch(context.services.db, id);
    return row && hasRole(actor, row.projectId, role) ? row : null;
  }

  return {
    find,
    async require(context, id, role) {
      const row = await find(context, id, role);
      if (row && role !== 'VIEWER') {
        context.changed?.push({
          projectId: row.projectId,
          subject: name === 'project' ? null : (titleOf(row) ?? id),
        });
      }
      if (row) return row;
      throw inputError(
        'NOT_FOUND',
        [name],
        `There is no such ${noun}, or you lack the ${role.toLowerCase()} role.`,
      );
    },
  };
}

function titleOf(row: object): string | undefined {
  const { name, title } = row as { name?: string; title?: string };
  return name ?? title;
}

/** By slug. */
export const projectGuard = guard(
  'project',
  (text) => slug.safeParse(text).data ?? null,
  async (db, slug) => {
    const project = await db.project.findUnique({ where: { slug } });
    return project && { ...project, projectId: project.id };
  },
);
