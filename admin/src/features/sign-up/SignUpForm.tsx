import { Checkbox, Fieldset, MultiSelect, NativeSelect, NumberInput, SimpleGrid } from '@mantine/core';
import { getCountries } from 'libphonenumber-js';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { graphql } from '../../generated/gql.ts';
import type { SignUpSettingsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';

const SignUpUpdate = graphql(`
  mutation SignUpUpdate($input: SignUpUpdateInput!) {
    signUpUpdate(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

graphql(`
  fragment SignUpSettings on SignUp {
    mailAudience
    allowWebhooks
    allowChat
    allowSms
    smsCountries
    smsDailyCodes
    smsCodesToday
    showAlreadySubscribed
    ipLimit
    ipMinutes
    ipLockoutMinutes
    addressLimit
    addressMinutes
    sharedLimit
    sharedMinutes
  }
`);

const audiences = [
  { value: 'USERS_PUBLIC', label: 'Members and confirmed subscribers' },
  { value: 'USERS', label: 'Members only' },
  { value: 'NONE', label: 'Nobody' },
];

const throttles = {
  'From one IP, across all forms': {
    ipLimit: 'Requests',
    ipMinutes: 'Within minutes',
    ipLockoutMinutes: 'Then locked out for minutes',
  },
  'For one address, in each form': { addressLimit: 'Requests', addressMinutes: 'Within minutes' },
  'From all clients without an IP': { sharedLimit: 'Requests', sharedMinutes: 'Within minutes' },
};
const numbers = [
  'smsDailyCodes',
  ...Object.values(throttles).flatMap(Object.keys),
] as (keyof SignUpSettingsFragment)[];

const regions = new Intl.DisplayNames('en', { type: 'region' });
const countries = getCountries()
  .map((value) => ({ value, label: regions.of(value) ?? value }))
  .sort((one, other) => one.label.localeCompare(other.label));

export function SignUpForm({ settings }: { settings: SignUpSettingsFragment }): ReactNode {
  const project = useProject();
  const { mailAudience, allowWebhooks, allowChat, allowSms, smsCountries, showAlreadySubscribed } = settings;
  // An emptied number field holds "", which as 0 gets the API's message on that field.
  const numbersIn = (values: Partial<SignUpSettingsFragment>): object =>
    Object.fromEntries(numbers.map((name) => [name, Number(values[name])]));
  const form = useApiForm({
    initialValues: {
      mailAudience,
      allowWebhooks,
      allowChat,
      allowSms,
      smsCountries,
      showAlreadySubscribed,
      ...numbersIn(settings),
    },
    submit: (values) => mutate(SignUpUpdate, { project: project.slug, ...values, ...numbersIn(values) }),
    stored: true,
    done: 'Sign-up settings saved.',
  });
  return (
    <Form form={form} submitLabel="Save">
      <NativeSelect label="Status mail goes to" data={audiences} {...form.getInputProps('mailAudience')} />
      <Checkbox
        label="Let visitors subscribe a webhook"
        description="They give a public URL, confirm by mail, and get a signing secret."
        {...form.getInputProps('allowWebhooks', { type: 'checkbox' })}
      />
      <Checkbox
        label="Let visitors subscribe a Slack, Teams or Discord channel"
        description="They give the channel's webhook URL, and confirm by mail."
        {...form.getInputProps('allowChat', { type: 'checkbox' })}
      />
      <Checkbox
        label="Let visitors subscribe by SMS"
        description="They confirm with a code. You pay for each code, and for every message after it."
        {...form.getInputProps('allowSms', { type: 'checkbox' })}
      />
      {form.values.allowSms && (
        <SimpleGrid cols={{ base: 1, xs: 2 }} pl={32}>
          <MultiSelect
            label="Countries"
            description="Allow the same ones in Twilio."
            data={countries}
            searchable
            {...form.getInputProps('smsCountries')}
          />
          <NumberInput
            label="Most codes in a day"
            description={`${settings.smsCodesToday} sent since midnight, UTC.`}
            max={1_000_000}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            {...form.getInputProps('smsDailyCodes')}
          />
        </SimpleGrid>
      )}
      <Checkbox
        label="Say when an address is already subscribed"
        description="Anyone can then find out whether an address is on your list."
        {...form.getInputProps('showAlreadySubscribed', { type: 'checkbox' })}
      />
      {Object.entries(throttles).map(([legend, fields]) => (
        <Fieldset key={legend} legend={legend}>
          <SimpleGrid cols={{ base: 1, xs: 3 }}>
            {Object.entries(fields).map(([name, label]) => (
              <NumberInput
                key={name}
                label={label}
                max={1_000_000}
                allowDecimal={false}
                allowNegative={false}
                hideControls
                {...form.getInputProps(name)}
              />
            ))}
          </SimpleGrid>
        </Fieldset>
      ))}
    </Form>
  );
}
