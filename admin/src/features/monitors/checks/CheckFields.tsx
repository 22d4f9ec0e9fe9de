import {
  Button,
  Checkbox,
  CloseButton,
  Group,
  NativeSelect,
  PasswordInput,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import type { CheckSettingsFragment as Check } from '../../../generated/graphql.ts';
import type { ApiForm } from '../../../ui/useApiForm.ts';
import { NumberField } from '../../alerts/alarm.tsx';
import { type CheckValues, units } from './values.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const KEPT = 'Stored. Type to replace it.';
const pair = { base: 1, xs: 2 };

interface Props {
  form: Pick<ApiForm<Record<string, unknown>>, 'getInputProps' | 'insertListItem' | 'removeListItem'>;
  values: CheckValues;
  stored: Check | null | undefined;
}

/** The fields of the chosen kind, for a form that holds them under `check`. */
export function CheckFields(props: Props): ReactNode {
  const { form, values } = props;
  const { kind } = values;
  const at = (name: keyof CheckValues): object => form.getInputProps(`check.${name}`);
  if (kind === '') return null;
  if (kind === 'heartbeat')
    return (
      <SimpleGrid cols={pair}>
        <SpanField label="The job runs every" path="check.periodSeconds" form={form} />
        <SpanField label="It may be late by" path="check.graceSeconds" form={form} />
      </SimpleGrid>
    );

  const isRequest = kind === 'http' || kind === 'prometheus';
  return (
    <>
      {isRequest ? (
        <TextInput
          label="URL"
          description="Once saved, a login and the values after ? show as ***. Leave that to keep them."
          placeholder={kind === 'http' ? 'https://example.com/health' : 'https://prometheus.example.com'}
          inputMode="url"
          {...at('url')}
        />
      ) : (
        <SimpleGrid cols={pair}>
          <TextInput label="Host" placeholder="example.com" {...at('host')} />
          <NumberField
            label="Port"
            placeholder={kind === 'certificate' ? '443' : undefined}
            {...at('port')}
          />
        </SimpleGrid>
      )}
      {isRequest && (values.secretsOverHttp || /^\s*http:/i.test(values.url)) && (
        <Checkbox
          label="Allow secrets over plain HTTP"
          description="Anyone on the way to a public host can then read the login, headers, body and values after ?."
          {...form.getInputProps('check.secretsOverHttp', { type: 'checkbox' })}
        />
      )}
      {kind === 'prometheus' && (
        <Textarea
          label="Query"
          description="Of several series, the worst counts."
          autosize
          {...at('query')}
        />
      )}
      {kind === 'certificate' && <NumberField label="Fails with fewer days left than" {...at('minDays')} />}
      <SimpleGrid cols={pair}>
        <SpanField label="Check every" path="check.everySeconds" form={form} />
        <NumberField label="Time limit in seconds" {...at('timeoutSeconds')} />
      </SimpleGrid>
      {kind === 'http' && (
        <Folded title="What the reply must be">
          <TextInput
            label="Statuses"
            placeholder="200 to 299"
            description="Such as 200, 401."
            {...at('statuses')}
          />
          <TextInput label="Text that it contains" {...at('text')} />
          <SimpleGrid cols={pair}>
            <TextInput label="JSON path" placeholder="checks[0].state" {...at('jsonPath')} />
            <TextInput label="JSON value" placeholder="Any" {...at('jsonValue')} />
          </SimpleGrid>
        </Folded>
      )}
      {kind !== 'tcp' && (
        <Folded title={isRequest ? 'Headers and other options' : 'Other options'}>
          {isRequest && <Headers {...props} />}
          {kind === 'http' && <MethodAndBody {...props} />}
          <Textarea
            label="Certificate authority"
            description="Optional, as PEM. It is trusted in place of the usual ones."
            {...at('caCertificate')}
          />
        </Folded>
      )}
    </>
  );
}

function Folded({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details>
      <summary>{title}</summary>
      <Stack mt="sm">{children}</Stack>
    </details>
  );
}

function SpanField({ label, path, form }: Pick<Props, 'form'> & { label: string; path: string }): ReactNode {
  const amount = form.getInputProps(`${path}.amount`);
  // The API's limits are in seconds, whichever unit is chosen.
  const error = typeof amount.error === 'string' && `In seconds: ${amount.error}`;
  return (
    <Group gap="xs" align="flex-start" wrap="nowrap">
      <NumberField label={label} step="any" flex={1} {...amount} error={error} />
      <NativeSelect
        label={<span aria-hidden>&nbsp;</span>}
        aria-label={`${label}: unit`}
        data={Object.keys(units)}
        {...form.getInputProps(`${path}.unit`)}
      />
    </Group>
  );
}

function Headers({ form, values, stored }: Props): ReactNode {
  const storedNames = stored?.[values.kind === 'http' ? 'http' : 'prometheus']?.headerNames ?? [];
  return (
    <Stack gap="xs" align="flex-start">
      {values.headers.map(({ name }, index) => (
        <Group key={index} gap="xs" align="flex-start" wrap="nowrap" w="100%">
          <SimpleGrid cols={pair} spacing="xs" flex={1}>
            <TextInput
              label={`Header ${index + 1}`}
              placeholder="Authorization"
              autoComplete="off"
              {...form.getInputProps(`check.headers.${index}.name`)}
            />
            <PasswordInput
              label={`Value ${index + 1}`}
              placeholder={
                storedNames.some((one) => one.toLowerCase() === name.toLowerCase()) ? KEPT : undefined
              }
              autoComplete="new-password"
              {...form.getInputProps(`check.headers.${index}.value`)}
            />
          </SimpleGrid>
          <CloseButton
            mt={29}
            aria-label={`Remove header ${index + 1}`}
            onClick={() => form.removeListItem('check.headers', index)}
          />
        </Group>
      ))}
      <Button
        variant="default"
        size="xs"
        onClick={() => form.insertListItem('check.headers', { name: '', value: '' })}
      >
        Add header
      </Button>
    </Stack>
  );
}

function MethodAndBody({ form, values, stored }: Props): ReactNode {
  const hasBody = stored?.http?.hasBody;
  return (
    <>
      <NativeSelect label="Method" data={METHODS} {...form.getInputProps('check.method')} />
      <Textarea
        label="Body"
        description="Optional. Like a header’s value, it is never shown again."
        placeholder={hasBody && !values.removesBody ? KEPT : undefined}
        disabled={values.removesBody}
        {...form.getInputProps('check.body')}
      />
      {hasBody && (
        <Checkbox
          label="Remove the stored body"
          {...form.getInputProps('check.removesBody', { type: 'checkbox' })}
        />
      )}
    </>
  );
}
