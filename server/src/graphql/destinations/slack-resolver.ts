import { Ctx, Field, FieldResolver, InputType, ObjectType, Resolver, Root } from 'type-graphql';
import {
  connectWithToken,
  disconnectSlack,
  slackChannels,
  slackConnection,
  startInstall,
} from '../../audience/destinations/slack.ts';
import type { Project as ProjectRow } from '../../generated/prisma/client.ts';
import { InputError } from '../../platform/input.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { projectGuard, requireRole } from '../guards.ts';
import { Input, Payload, PayloadMutation } from '../payload.ts';
import { InProject, Project } from '../projects/project.ts';

@ObjectType(doc("A project's connection to Slack, which all its bot destinations share."))
class Slack {
  @Field(() => String, optional("The workspace's name. Null while there is no connection."))
  workspace!: string | null;

  @Field(() => Boolean, doc('Whether this installation has a Slack app, so that `slackInstall` works.'))
  canInstall!: boolean;
}

@ObjectType(doc('A channel in Slack.'))
class SlackChannel {
  @Field(() => String, doc("What to give as a destination's `channel`. Unlike the name, it never changes."))
  id!: string;

  @Field(() => String, doc('Its name, without the `#`.'))
  name!: string;

  @Field(() => Boolean, doc('Whether it is private.'))
  isPrivate!: boolean;
}

@ObjectType(doc("Slack's answer on which channels the bot can see."))
class SlackChannels {
  @Field(() => [SlackChannel], doc('By name. A private channel is here once the bot has been invited.'))
  nodes!: SlackChannel[];

  @Field(() => String, optional('Why there is no answer.'))
  problem?: string;
}

@InputType(doc("One project's connection to Slack."))
class SlackInput extends InProject {}

@InputType(doc('A bot token for a project.'))
class SlackConnectInput extends InProject {
  @Field(() => String, doc('The token, which begins with `xoxb-`. It is never read back.'))
  token!: string;

  @Field(() => String, optional("The Web API's URL, for GovSlack or a compatible service."))
  apiUrl?: string | null;
}

@ObjectType(doc('The start of an install.'))
class SlackInstallPayload extends Payload {
  @Field(() => String, optional('Where to send the browser.'))
  url?: string;
}

@Resolver(() => Project)
export class SlackResolver {
  @FieldResolver(() => Slack, doc('Its connection to Slack. For admins.'))
  async slack(@Root() project: ProjectRow, @Ctx() context: Context): Promise<Slack> {
    requireRole(context, project.id, 'ADMIN');
    const connection = await slackConnection(context.services, project.id);
    return {
      workspace: connection?.workspace ?? null,
      canInstall: context.services.settings.slackApp !== null,
    };
  }

  @FieldResolver(() => SlackChannels, doc('Asks Slack for the channels to choose from. For admins.'))
  async slackChannels(@Root() project: ProjectRow, @Ctx() context: Context): Promise<SlackChannels> {
    requireRole(context, project.id, 'ADMIN');
    const connection = await slackConnection(context.services, project.id);
    if (!connection) return { nodes: [], problem: 'The project is not connected to Slack.' };
    try {
      return { nodes: await slackChannels(context.services, connection) };
    } catch (error) {
      if (error instanceof InputError) return { nodes: [], problem: error.message };
      throw error;
    }
  }

  @PayloadMutation(
    () => Payload,
    'Connects a project to Slack, or replaces its token for all its bot destinations.',
  )
  async slackConnect(
    @Input(() => SlackConnectInput) input: SlackConnectInput,
    @Ctx() context: Context,
  ): Promise<void> {
    await connectWithToken(
      context.services,
      await projectGuard.require(context, input.project, 'ADMIN'),
      input,
    );
  }

  @PayloadMutation(
    () => SlackInstallPayload,
    'Starts an OAuth install, which only the same browser session can finish.',
  )
  async slackInstall(
    @Input(() => SlackInput) input: SlackInput,
    @Ctx() context: Context,
  ): Promise<SlackInstallPayload> {
    const project = await projectGuard.require(context, input.project, 'ADMIN');
    return { url: startInstall(context.services, project, context.browser?.sessionToken) };
  }

  @PayloadMutation(
    () => Payload,
    "Forgets a project's bot token. Messages to its bot destinations wait for a new one.",
  )
  async slackDisconnect(@Input(() => SlackInput) input: SlackInput, @Ctx() context: Context): Promise<void> {
    await disconnectSlack(context.services, await projectGuard.require(context, input.project, 'ADMIN'));
  }
}
