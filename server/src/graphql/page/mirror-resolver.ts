import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { folderOf } from '../../page/mirror/place.ts';
import { mirrorOf, mirrorSubject, placeOf, setMirror } from '../../page/mirror/settings.ts';
import { isDeclared } from '../../platform/declared.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, PayloadMutation } from '../payload.ts';
import { InProject, Project, ProjectPayload } from '../projects/project.ts';

const BUCKET_URL =
  'Of the bucket or a prefix in it, such as `https://s3.eu-central-1.amazonaws.com/example-status`.';

@ObjectType(doc('An S3-compatible bucket. Its secret is never shown.'))
class MirrorBucket {
  @Field(() => String, doc(BUCKET_URL))
  url!: string;

  @Field(() => String, doc('The region that requests are signed for.'))
  region!: string;

  @Field(() => String, doc('The key that signs them.'))
  accessKeyId!: string;
}

@ObjectType(doc("A copy of a project's status page as static files, which a worker keeps current."))
class Mirror {
  @Field(() => String, optional('Where visitors reach it.'))
  url!: string | null;

  @Field(() => MirrorBucket, optional("Null if it is in the project's `mirrorFolder`."))
  bucket!: MirrorBucket | null;

  @Field(() => Date, optional('The time as of which it shows the status. Null until it has been written.'))
  currentAt!: Date | null;

  @Field(() => String, optional('Why the last attempt to write to it failed.'))
  failure!: string | null;

  @Field(() => Boolean, doc('Whether the configuration file declares it, which makes it read-only.'))
  declared!: boolean;
}

@InputType(doc('An S3-compatible bucket.'))
class MirrorBucketInput {
  @Field(() => String, doc(BUCKET_URL))
  url!: string;

  @Field(() => String, optional('`us-east-1` unless given.'))
  region?: string | null;

  @Field(() => String, doc('Of a key that may list, read, write and delete objects there.'))
  accessKeyId!: string;

  @Field(() => String, optional('Leave it out to keep the one that this key has.'))
  secretAccessKey?: string | null;
}

@InputType(doc("Where a project's mirror is. Give `folder` or `bucket`."))
class MirrorSetInput extends InProject {
  @Field(() => String, optional("Where visitors reach it, for the widget's snippet."))
  url?: string | null;

  @Field(() => Boolean, optional("True for the project's `mirrorFolder`."))
  folder?: boolean | null;

  @Field(() => MirrorBucketInput, optional('The bucket.'))
  bucket?: MirrorBucketInput | null;
}

@InputType(doc('The project whose mirror ends.'))
class MirrorRemoveInput extends InProject {}

@Resolver(() => Project)
export class MirrorResolver {
  @FieldResolver(() => Mirror, optional('Its mirror. For admins.'))
  async mirror(@Root() { id }: ProjectRow, @Ctx() context: Context): Promise<Mirror | null> {
    requireRole(context, id, 'ADMIN');
    const { services } = context;
    const mirror = await mirrorOf(services, id);
    if (!mirror) return null;
    const declared = await isDeclared(services.db, mirrorSubject(id));
    return { ...mirror, bucket: placeOf(services, mirror.place).bucket, declared };
  }

  @FieldResolver(
    () => String,
    optional('The folder that it may keep a mirror in, if `BELFRY_MIRROR_DIR` is set. For admins.'),
  )
  mirrorFolder(@Root() { id, slug }: ProjectRow, @Ctx() context: Context): string | null {
    requireRole(context, id, 'ADMIN');
    return folderOf(context.services.settings, slug);
  }

  @FieldResolver(() => String, optional('Where visitors reach its mirror.'))
  async mirrorUrl(@Root() { id }: ProjectRow, @Ctx() { services }: Context): Promise<string | null> {
    return (await mirrorOf(services, id))?.url ?? null;
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Keeps a copy of a project's page in a folder or a bucket. An earlier place is emptied.",
  )
  async mirrorSet(
    @Input(() => MirrorSetInput) input: MirrorSetInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await setMirror(context.services, project, input);
    return { project };
  }

  @PayloadMutation(
    () => ProjectPayload,
    "Ends a project's mirror, and removes the files that Belfry wrote there.",
  )
  async mirrorRemove(
    @Input(() => MirrorRemoveInput) input: MirrorRemoveInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await setMirror(context.services, project, null);
    return { project };
  }
}
