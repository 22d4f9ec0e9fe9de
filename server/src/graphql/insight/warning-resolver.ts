import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import { projectsOf } from '../../status/projects.ts';
import { forgetMachine } from '../../audience/opt-outs/roll-call.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { warningsFor } from '../../insight/warnings.ts';
import { mailSetup } from '../../ledger/mail-setup.ts';
import { mirrorTrouble } from '../../page/mirror/settings.ts';
import { inputError } from '../../platform/input.ts';
import { canMailResets } from '../../team/password-reset.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireOwner } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { Project } from '../projects/project.ts';

@ObjectType(doc('Something that keeps messages from arriving, or would fail quietly.'))
class Warning {
  @Field(
    () => String,
    doc(
      'NO_WORKER, MAIL_CAPTURED, MAIL_OFF, MAIL_PAUSED, MAIL_FAILING, MAIL_FAILED_OVER, SMS_PAUSED, CRITICAL_UNROUTED, LINKS_ON_LOOPBACK, UNTRUSTED_PROXY, TEMPLATE_FAILING, DESTINATION_FAILING, MACHINE_SILENT, PAGE_STILL_PUBLIC, MEMBER_UNREACHABLE, MODEL_FAILING or MIRROR_FAILING. For the owner, also NO_RESET_MAIL.',
    ),
  )
  code!: string;

  @Field(() => String, doc('What is wrong, in words for a person.'))
  message!: string;

  @Field(() => String, optional('The silent machine that it is about, for `machineForget`.'))
  machine?: string;
}

@InputType(doc('A machine that has fallen silent.'))
class MachineForgetInput {
  @Field(() => String, doc('Its name, as a warning gives it.'))
  machine!: string;
}

/** Once a project's own mail works, one would expect password resets to work too. */
async function warningsForOwner({ services, actor }: Context, projectId: string): Promise<Warning[]> {
  if (!actor?.member?.owner || canMailResets(services)) return [];
  if ((await mailSetup(services, projectId)).mode !== 'SENT') return [];
  const message =
    "Nobody can reset a forgotten password by mail, since those links never go through a project's own provider. Set BELFRY_SMTP_URL and BELFRY_MAIL_FROM.";
  return [{ code: 'NO_RESET_MAIL', message }];
}

@Resolver(() => Project)
export class WarningResolver {
  @FieldResolver(() => [Warning], doc('What an admin should know of now.'))
  async warnings(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Warning[]> {
    const { services, browser } = context;
    const trouble = await mirrorTrouble(services, project.id);
    return [
      ...(await warningsFor(services, project.id, browser?.forwardedByStranger ?? false)),
      ...(trouble ? [{ code: 'MIRROR_FAILING', message: trouble }] : []),
      ...(await warningsForOwner(context, project.id)),
    ];
  }

  @PayloadMutation(
    () => Payload,
    'Ends the warnings about a silent machine that is gone for good. Only for the owner and the admin key.',
  )
  async machineForget(
    @Input(() => MachineForgetInput) { machine }: MachineForgetInput,
    @Ctx() context: Context,
  ): Promise<Payload> {
    const projects = await projectsOf(context.services, requireOwner(context));
    if (!(await forgetMachine(context.services, machine)))
      throw inputError('NOT_FOUND', ['machine'], 'No silent machine has this name.');
    context.changed?.push(...projects.map(({ id }) => ({ projectId: id })));
    return {};
  }
}
