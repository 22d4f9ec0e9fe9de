import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { warningsFor } from '../../delivery/warnings.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import type { Context } from '../context.ts';
import { doc } from '../describe.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('Something that keeps messages from arriving, or would fail quietly.'))
class Warning {
  @Field(
    () => String,
    doc(
      'NO_WORKER, MAIL_CAPTURED, MAIL_OFF, MAIL_PAUSED, SMS_PAUSED, CRITICAL_UNROUTED, LINKS_ON_LOOPBACK, UNTRUSTED_PROXY, TEMPLATE_FAILING or DESTINATION_FAILING.',
    ),
  )
  code!: string;

  @Field(() => String, doc('What is wrong, in words for a person.'))
  message!: string;
}

@Resolver(() => Project)
export class WarningResolver {
  @FieldResolver(() => [Warning], doc('What an admin should know of now.'))
  warnings(@Root() project: ProjectRow, @Ctx() { services, browser }: Context): Promise<Warning[]> {
    return warningsFor(services, project.id, browser?.forwardedByStranger ?? false);
  }
}
