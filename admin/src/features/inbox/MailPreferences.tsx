import { stripTypename } from '@apollo/client/utilities';
import { Button, NativeSelect, NumberInput, Select, SimpleGrid, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useApiQuery } from '../../api/query.ts';
import type { MailPreferencesQuery } from '../../generated/graphql.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { timeZonesWith } from '../../ui/vocabulary.ts';
import { kinds } from './mail-kinds.ts';
import { MailOptOuts } from './MailOptOuts.tsx';
import { PreferencesQuery, PreferencesUpdate } from './operations.ts';

type Preferences = NonNullable<MailPreferencesQuery['me']>['mailPreferences'];

const paces = [
  { value: 'IMMEDIATE', label: 'Immediately' },
  { value: 'DIGEST', label: 'Daily digest' },
  { value: 'OFF', label: 'Off' },
];

const hours = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, '0')}:00`,
}));

export default function MailPreferences(): ReactNode {
  const { data, error } = useApiQuery(PreferencesQuery, {});
  return (
    <Panel
      title="E-mail preferences"
      description="For all your projects. Every notification is also in your inbox here."
    >
      <MailOptOuts />
      <Loaded result={{ data: data?.me, error }}>
        {(me) => <PreferencesForm stored={me.mailPreferences} />}
      </Loaded>
    </Panel>
  );
}

function PreferencesForm({ stored }: { stored: Preferences }): ReactNode {
  const form = useApiForm({
    initialValues: stripTypename(stored),
    // A list of choices, and an emptied field, hold strings.
    submit: (values) =>
      mutate(PreferencesUpdate, {
        ...values,
        digestHour: Number(values.digestHour),
        batchMinutes: Number(values.batchMinutes),
      }),
    stored: true,
    done: 'E-mail preferences saved.',
  });
  const browserZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = timeZonesWith(stored.timeZone, browserZone);
  const offer = form.values.timeZone !== browserZone && (
    <Button variant="default" onClick={() => form.setFieldValue('timeZone', browserZone)}>
      Use {browserZone}
    </Button>
  );

  return (
    <Form form={form} submitLabel="Save e-mail settings" actions={offer}>
      <Switch
        label="Pause all"
        description="Nothing is mailed, and nothing piles up for later."
        {...form.getInputProps('paused', { type: 'checkbox' })}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {Object.entries(kinds).map(([kind, label]) => (
          <NativeSelect key={kind} label={label} data={paces} {...form.getInputProps(kind)} />
        ))}
      </SimpleGrid>
      <NumberInput
        label="Minutes to batch"
        description="The first mail on an incident goes at once. What follows within these minutes arrives as one."
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('batchMinutes')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect label="Hour of the digest" data={hours} {...form.getInputProps('digestHour')} />
        <Select
          label="Time zone"
          data={zones}
          searchable
          allowDeselect={false}
          {...form.getInputProps('timeZone')}
        />
      </SimpleGrid>
    </Form>
  );
}
