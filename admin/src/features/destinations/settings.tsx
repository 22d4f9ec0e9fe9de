import { Checkbox, NativeSelect, NumberInput, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChannelFormFragment } from '../../generated/graphql.ts';

type Setting = ChannelFormFragment['settings'][number];

/** As the form holds them. A list is text with an item on each line. */
export type TypedSettings = Record<string, string | number | boolean>;

export function typedSettings(settings: Setting[], stored: unknown = {}): TypedSettings {
  return Object.fromEntries(
    settings.map(({ name, type, choices, required, default: preset }) => {
      const value = ((stored as Record<string, unknown>)[name] ?? preset) as
        TypedSettings[string] | string[] | null;
      const blank = type === 'boolean' ? false : ((required ? choices?.[0] : '') ?? '');
      return [name, Array.isArray(value) ? value.join('\n') : (value ?? blank)];
    }),
  );
}

/** As the API takes them. It keeps a setting that is left out, which is what a blank secret means when editing. */
export function settingsInput(settings: Setting[], typed: TypedSettings, editing: boolean): object {
  function valueOf({ name, type, secret, required }: Setting): unknown {
    const value = typed[name];
    if (value !== '')
      return type === 'list'
        ? String(value)
            .split('\n')
            .filter((line) => line.trim())
        : value;
    if (editing) return secret ? undefined : null;
    // A required setting is sent empty, so that the API's complaint names its field.
    if (required) return type === 'list' ? [] : '';
    return undefined;
  }
  return Object.fromEntries(settings.map((setting) => [setting.name, valueOf(setting)]));
}

interface Props {
  setting: Setting;
  editing: boolean;
  inputProps: (options?: { type: 'checkbox' }) => object;
}

export function SettingInput({ setting, editing, inputProps }: Props): ReactNode {
  const { type, label, help, secret, multiline, required, choices } = setting;
  if (type === 'boolean')
    return <Checkbox label={label} description={help} {...inputProps({ type: 'checkbox' })} />;

  const props = { label, description: help, ...inputProps() };
  if (choices)
    return <NativeSelect data={required || setting.default ? choices : ['', ...choices]} {...props} />;

  const placeholder =
    secret && editing ? 'Hidden. Leave empty to keep it.' : (setting.placeholder ?? undefined);
  if (type === 'number') return <NumberInput hideControls placeholder={placeholder} {...props} />;
  if (type === 'list')
    return <Textarea autosize minRows={2} placeholder={placeholder ?? 'One on each line'} {...props} />;
  if (multiline) return <Textarea autosize minRows={3} maxRows={12} placeholder={placeholder} {...props} />;
  return <TextInput autoComplete="off" spellCheck={false} placeholder={placeholder} {...props} />;
}
