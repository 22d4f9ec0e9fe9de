import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { addKey, revokeApiKey } from '../../access/api-keys.ts';
import { createServiceAccount, deleteServiceAccount } from '../../access/service-accounts.ts';
import type { Context } from '../context.ts';
import { doc, idempotency, optional } from '../describe.ts';
import { Role } from '../enums.ts';
import { guard, projectGuard, requireRole } from '../guards.ts';
import { uuidId } from '../ids.ts';
import { loadMany } from '../loaders.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';
import { Key, PROPOSES_ONLY, READ_ONLY, TOKEN } from './key.ts';

@ObjectType(doc("One of a service account's keys."))
class ApiKey extends Key {}

const loadKeys = loadMany(
  ({ db }, ids: string[]) =>
    db.apiKey.findMany({ where: { accountId: { in: ids } }, orderBy: { id: 'desc' } }),
  (apiKey) => apiKey.accountId,
);

@ObjectType(doc("A script's identity in one project. It holds API keys, and gets no notifications."))
class ServiceAccount {
  @Field(() => ID, doc('Its id.'))
  id!: string;

  @Field(() => String, doc('What it is for.'))
  name!: string;

  @Field(() => Role, doc('What it may do.'))
  role!: Role;

  @Field(() => Boolean, doc(READ_ONLY))
  readOnly!: boolean;

  @Field(() => Boolean, doc(PROPOSES_ONLY))
  proposesOnly!: boolean;

  @Field(() => Date, doc('When it was created.'))
  createdAt!: Date;
}

@InputType(doc('A new service account.'))
class ServiceAccountCreateInput extends InProject {
  @Field(() => String, doc('What it is for.'))
  name!: string;

  @Field(() => Role, doc('What it may do.'))
  role!: Role;

  @Field(() => Boolean, doc(READ_ONLY))
  readOnly: boolean = false;

  @Field(() => Boolean, optional(PROPOSES_ONLY))
  proposesOnly?: boolean | null;

  @Field(() => Date, optional('When its first key stops working. Never, unless given.'))
  expiresAt?: Date | null;

  @Field(() => String, idempotency)
  idempotencyKey?: string | null;
}

@InputType(doc('A service account.'))
class ServiceAccountInput {
  @Field(() => ID, doc('Its id.'))
  serviceAccount!: string;

  @Field(() => Date, optional('For `apiKeyCreate`: when the new key stops working. Never, unless given.'))
  expiresAt?: Date | null;
}

@InputType(doc('The API key to revoke.'))
class ApiKeyRevokeInput {
  @Field(() => ID, doc('Its id.'))
  apiKey!: string;
}

@ObjectType(doc('A new API key.'))
class ApiKeyPayload extends Payload {
  @Field(() => ServiceAccount, optional('The account that holds it.'))
  serviceAccount?: ServiceAccount;

  @Field(() => ApiKey, optional('The key.'))
  apiKey?: ApiKey;

  @Field(() => String, optional(TOKEN))
  token?: string;
}

const accountGuard = guard('serviceAccount', uuidId, (db, id) =>
  db.serviceAccount.findUnique({ where: { id } }),
);

const apiKeyGuard = guard('apiKey', uuidId, async (db, id) => {
  const key = await db.apiKey.findUnique({ where: { id }, include: { account: true } });
  return key && { ...key, projectId: key.account.projectId, name: `${key.account.name} (…${key.hint})` };
});

const loadAccounts = loadMany(
  ({ db }, ids: string[]) =>
    db.serviceAccount.findMany({ where: { projectId: { in: ids } }, orderBy: { id: 'desc' } }),
  (account) => account.projectId,
);

@Resolver(() => ServiceAccount)
export class ApiKeyResolver {
  @FieldResolver(() => [ApiKey], doc('Its keys, newest first.'))
  keys(@Root() account: ServiceAccount, @Ctx() context: Context): Promise<ApiKey[]> {
    return loadKeys(context, account.id);
  }

  @PayloadMutation(
    () => ApiKeyPayload,
    'Adds a key, so that an older one can be retired. Needs the admin role.',
  )
  async apiKeyCreate(
    @Input(() => ServiceAccountInput) input: ServiceAccountInput,
    @Ctx() context: Context,
  ): Promise<ApiKeyPayload> {
    const serviceAccount = await accountGuard.require(context, input.serviceAccount, 'ADMIN');
    const { services } = context;
    return { serviceAccount, ...(await addKey(services, services.db, serviceAccount, input.expiresAt)) };
  }

  @PayloadMutation(() => Payload, 'Stops an API key from working, at once. Needs the admin role.')
  async apiKeyRevoke(
    @Input(() => ApiKeyRevokeInput) input: ApiKeyRevokeInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    await revokeApiKey(context.services, await apiKeyGuard.require(context, input.apiKey, 'ADMIN'));
    return {};
  }
}

@Resolver(() => Project)
export class ServiceAccountResolver {
  @FieldResolver(() => [ServiceAccount], doc('Its service accounts, newest first. Needs the admin role.'))
  serviceAccounts(@Root() project: Project, @Ctx() context: Context): Promise<ServiceAccount[]> {
    requireRole(context, project.id, 'ADMIN');
    return loadAccounts(context, project.id);
  }

  @PayloadMutation(() => ApiKeyPayload, 'Creates a service account with its first key. Needs the admin role.')
  async serviceAccountCreate(
    @Input(() => ServiceAccountCreateInput) input: ServiceAccountCreateInput,
    @Ctx() context: Context,
  ): Promise<ApiKeyPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return createServiceAccount(context.services, project, input);
  }

  @PayloadMutation(() => Payload, 'Deletes a service account and its keys. Needs the admin role.')
  async serviceAccountDelete(
    @Input(() => ServiceAccountInput) input: ServiceAccountInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const account = await accountGuard.require(context, input.serviceAccount, 'ADMIN');
    await deleteServiceAccount(context.services, account);
    return {};
  }
}
