import { type ClassType, Field, Float, InputType } from 'type-graphql';
import { destinationKinds } from '../../channels/registry.ts';
import { describeSettings, type SettingField } from '../../channels/settings.ts';
import { doc, optional } from '../describe.ts';

const graphqlTypes = { text: String, choice: String, number: Float, boolean: Boolean, list: [String] };

/**
 * Gives an input one optional field per channel, such as `webhook: WebhookSettingsInput`, made from the
 * channel's own description of its settings. In `Changes`, every setting is optional.
 */
export function WithChannelSettings(suffix: 'Input' | 'Changes'): (input: ClassType) => void {
  return (input) => {
    for (const { kind, label, description, settings } of destinationKinds) {
      class Settings {}
      for (const field of describeSettings(settings)) {
        const options = { description: describe(field), nullable: suffix === 'Changes' || !field.required };
        Field(() => graphqlTypes[field.type], options)(Settings.prototype, field.name);
      }
      const name = `${kind.charAt(0).toUpperCase()}${kind.slice(1)}Settings${suffix}`;
      InputType(name, doc(`The settings of a destination of the kind "${label}".`))(Settings);
      Field(() => Settings, optional(description))(input.prototype, kind);
    }
  };
}

function describe({ label, help, choices, secret }: SettingField): string {
  const sentences = [
    `${label}.`,
    help,
    choices && `One of: ${choices.join(', ')}.`,
    secret && 'It is never read back.',
  ];
  return sentences.filter(Boolean).join(' ');
}
