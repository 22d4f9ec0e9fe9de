import { GraphQLJSON } from 'graphql-scalars';
import { Ctx, Field, ObjectType, Query, Resolver } from 'type-graphql';
import { customHttp } from '../../channels/custom-http/custom-http.ts';
import { presets } from '../../channels/custom-http/presets.ts';
import { destinationKinds } from '../../channels/registry.ts';
import { describeSettings } from '../../channels/settings.ts';
import type { Context } from '../context.ts';
import { doc, optional } from '../describe.ts';
import { requireActor } from '../guards.ts';

@ObjectType(doc("One of a channel's settings, described so that a form can be built for it."))
class ChannelSetting {
  @Field(() => String, doc("Its field in the channel's input."))
  name!: string;

  @Field(() => String, doc('`text`, `number`, `boolean`, `choice` or `list`.'))
  type!: string;

  @Field(() => String, doc('What to call it.'))
  label!: string;

  @Field(() => String, optional('What to enter.'))
  help!: string | null;

  @Field(() => String, optional('An example.'))
  placeholder!: string | null;

  @Field(() => Boolean, doc('Whether it is write-only.'))
  secret!: boolean;

  @Field(() => Boolean, doc('Whether it may have several lines.'))
  multiline!: boolean;

  @Field(() => Boolean, doc('Whether a new destination needs it.'))
  required!: boolean;

  @Field(() => [String], optional('The values of a `choice`.'))
  choices!: string[] | null;

  @Field(() => GraphQLJSON, optional('What it is unless given.'))
  default!: unknown;
}

@ObjectType(doc("A starting point for a channel's settings."))
class ChannelPreset {
  @Field(() => String, doc('The service that it is for.'))
  name!: string;

  @Field(() => GraphQLJSON, doc('Settings by name. Words in capitals are to be replaced.'))
  settings!: object;
}

@ObjectType(doc('A kind of destination.'))
class Channel {
  @Field(() => String, doc('The name of its field in `DestinationCreateInput`.'))
  kind!: string;

  @Field(() => String, doc('What to call it.'))
  label!: string;

  @Field(() => String, doc('What it does.'))
  description!: string;

  @Field(() => Boolean, doc('Whether it is a pager, which keeps an alert open for each incident.'))
  keepsAlerts!: boolean;

  @Field(() => [ChannelSetting], doc('What a destination of this kind needs.'))
  settings!: ChannelSetting[];

  @Field(() => [ChannelPreset], doc('Ready-made settings for well-known services.'))
  presets!: ChannelPreset[];
}

@Resolver()
export class ChannelResolver {
  @Query(() => [Channel], doc('The kinds of destination that can be added.'))
  channels(@Ctx() context: Context): Channel[] {
    requireActor(context);
    return destinationKinds.map((channel) => ({
      ...channel,
      keepsAlerts: channel.keepsAlerts ?? false,
      settings: describeSettings(channel.settings),
      presets: channel.kind === customHttp.kind ? presets : [],
    }));
  }
}
