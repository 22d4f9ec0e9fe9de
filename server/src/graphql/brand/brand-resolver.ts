import { Ctx, Field, FieldResolver, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { brandFrom, brandSettingsOf } from '../../brand/brand.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { previewBrandedMail } from '../../messages/preview.ts';
import { previewPage } from '../../page/preview.ts';
import { changedBrand, updateBrand } from '../../status/branding.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard } from '../guards.ts';
import { Input, Payload, PayloadMutation, withUserErrors } from '../payload.ts';
import { Project, ProjectPayload } from '../projects/project.ts';
import { Brand, BrandUpdateInput } from './brand.ts';

@ObjectType(doc('How a brand would look, or what is wrong with it.'))
class BrandPreview extends Payload {
  @Field(() => String, optional('The HTML of the status page as it is now.'))
  page?: string;

  @Field(() => String, optional("The HTML of a subscriber's mail about a sample incident."))
  mail?: string;
}

@Resolver(() => Project)
export class BrandResolver {
  @FieldResolver(() => Brand, doc('How its page, forms, widget and mail look.'))
  async brand(@Root() { id }: ProjectRow, @Ctx() { services }: Context): Promise<Brand> {
    return { id, ...(await brandSettingsOf(services.db, id)) };
  }

  @PayloadMutation(() => ProjectPayload, "Changes how a project's page, forms, widget and mail look.")
  async brandUpdate(
    @Input(() => BrandUpdateInput) input: BrandUpdateInput,
    @Ctx() context: Context,
  ): Promise<ProjectPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    await updateBrand(context.services, project, input);
    return { project };
  }

  // Rendering takes time, so a request has room for only a few.
  @Query(() => BrandPreview, {
    ...doc('Tries changes to a brand, and saves nothing. For admins.'),
    complexity: 20_000,
  })
  brandPreview(
    @Input(() => BrandUpdateInput) input: BrandUpdateInput,
    @Ctx() context: Context,
  ): Promise<BrandPreview> {
    const { services } = context;
    return withUserErrors({}, async () => {
      const project = await projectGuard.require(context, input.project, 'ADMIN');
      const brand = await brandFrom(
        services.db,
        project.id,
        await changedBrand(services.db, project.id, input),
      );
      return {
        page: await previewPage(services, project, { brand }),
        mail: await previewBrandedMail(services, project, brand),
      };
    });
  }
}
