import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { createApiKey, revokeApiKey } from '../../access/api-keys.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc("A script's access to one project."))
class ApiKey {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What it is for.'))
  name!: string;

  @Field(() => Role, doc('What it may do.'))
  role!: Role;

  @Field(() => String, doc("The key's last four characters."))
  hint!: string;

  @Field(() => Date, doc('When it was created.'))
  createdAt!: Date;

  @Field(() => Date, optional('When it was last used, to within a minute.'))
  lastUsedAt!: Date | null;

  @Field(() => Date, optional('When it was revoked.'))
  revokedAt!: Date | null;
}

@InputType(doc('A new API key.'))
class ApiKeyCreateInput extends InProject {
  @Field(() => String, doc('What it is for.'))
  name!: string;

  @Field(() => Role, doc('What it may do.'))
  role!: Role;
}

@InputType(doc('The API key to revoke.'))
class ApiKeyRevokeInput {
  @Field(() => ID, doc('Its id.'))
  apiKey!: string;
}

@ObjectType(doc('The result of a change to an API key.'))
class ApiKeyPayload extends Payload {
  @Field(() => ApiKey, optional('The key as it now is.'))
  apiKey?: ApiKey;

  @Field(() => String, optional('What to send as `Authorization: Bearer TOKEN`. Shown only on creation.'))
  token?: string;
}

const apiKeyGuard = guard('apiKey', uuidId, (db, id) => db.apiKey.findUnique({ where: { id } }));

const loadApiKeys = loadMany(
  ({ db }, ids: string[]) =>
    db.apiKey.findMany({ where: { projectId: { in: ids } }, orderBy: { id: 'desc' } }),
  (apiKey) => apiKey.projectId,
);

@Resolver(() => Project)
export class ApiKeyResolver {
  @FieldResolver(() => [ApiKey], doc('Its API keys, newest first, revoked ones too. Needs the admin role.'))
  apiKeys(@Root() project: Project, @Ctx() context: Context): Promise<ApiKey[]> {
    requireRole(context, project.id, 'ADMIN');
    return loadApiKeys(context, project.id);
  }

  @PayloadMutation(() => ApiKeyPayload, 'Creates an API key for one project. Needs the admin role.')
  async apiKeyCreate(
    @Input(() => ApiKeyCreateInput) input: ApiKeyCreateInput,
    @Ctx() context: Context,
  ): Promise<ApiKeyPayload> {
    return createApiKey(context.services, await projectGuard.require(context, input.project, 'ADMIN'), input);
  }

  @PayloadMutation(() => ApiKeyPayload, 'Stops an API key from working, at once. Needs the admin role.')
  async apiKeyRevoke(
    @Input(() => ApiKeyRevokeInput) input: ApiKeyRevokeInput,
    @Ctx() context: Context,
  ): Promise<ApiKeyPayload> {
    const apiKey = await apiKeyGuard.require(context, input.apiKey, 'ADMIN');
    return { apiKey: await revokeApiKey(context.services, apiKey) };
  }
}
