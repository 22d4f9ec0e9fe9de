import {
  NativeSelect,
  NumberInput,
  PasswordInput,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core';
import type { ReactNode } from 'react';
import type { ApiForm } from '../../ui/useApiForm.ts';
import { kept, LoginFields } from './LoginFields.tsx';
import type { MailValues } from './values.ts';

const kinds = [
  { value: 'smtp', label: 'SMTP' },
  { value: 'resend', label: 'Resend' },
];

const encryptions = [
  { value: 'STARTTLS', label: 'STARTTLS (usually port 587)' },
  { value: 'IMPLICIT', label: 'Implicit TLS (usually port 465)' },
  { value: 'NONE', label: 'None (a relay on your own network)' },
];

export function ProviderFields({
  form,
  which,
}: {
  form: ApiForm<MailValues>;
  which: 'primary' | 'fallback';
}): ReactNode {
  const { kind, smtp } = form.values.settings[which];
  const at = (path: string): object => form.getInputProps(`settings.${which}.${path}`);
  const hasHiddenError = Object.keys(form.errors).some((path) =>
    /\.(ca|dkim|ehloName|tokenUrl)\b/.test(path),
  );
  return (
    <>
      <NativeSelect
        label={which === 'primary' ? 'Provider' : 'Second provider'}
        description={which === 'fallback' && 'It takes over while the first is down.'}
        data={which === 'primary' ? kinds : [{ value: 'none', label: 'None' }, ...kinds]}
        {...at('kind')}
      />
      {kind === 'smtp' && (
        <>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput label="Host" placeholder="smtp.example.com" {...at('smtp.host')} />
            <NumberInput label="Port" allowDecimal={false} hideControls {...at('smtp.port')} />
          </SimpleGrid>
          <NativeSelect label="Encryption" data={encryptions} {...at('smtp.tls')} />
          <LoginFields kind={smtp.oauth.kind} at={at} />
          <details open={hasHiddenError || undefined}>
            <summary>Greeting name, DKIM and a private certificate</summary>
            <Stack mt="sm">
              <TextInput
                label="Greeting name"
                description="Belfry gives it in EHLO. Leave it empty for the public URL’s host, or else the sender’s domain."
                {...at('smtp.ehloName')}
              />
              <SimpleGrid cols={{ base: 1, xs: 2 }}>
                <TextInput
                  label="DKIM domain"
                  description="Only if the server does not sign for you."
                  {...at('smtp.dkim.domain')}
                />
                <TextInput label="DKIM selector" {...at('smtp.dkim.selector')} />
              </SimpleGrid>
              <Textarea
                label="DKIM private key"
                description={`RSA, in PEM form. ${kept}`}
                {...at('smtp.dkim.privateKey')}
              />
              <Textarea
                label="Certificate authority"
                description="In PEM form, for a server with a self-signed or private certificate."
                {...at('smtp.ca')}
              />
              {smtp.oauth.kind !== 'PASSWORD' && (
                <TextInput
                  label="Token address"
                  description="Leave it empty for the provider’s usual one."
                  {...at('smtp.oauth.tokenUrl')}
                />
              )}
            </Stack>
          </details>
        </>
      )}
      {kind === 'resend' && (
        <>
          <PasswordInput
            label="API key"
            description={kept}
            autoComplete="new-password"
            {...at('resend.apiKey')}
          />
          <PasswordInput
            label="Webhook signing secret"
            description={`It lets Resend report bounces and complaints. ${kept}`}
            autoComplete="new-password"
            {...at('resend.webhookSecret')}
          />
          <TextInput label="API address" placeholder="https://api.resend.com" {...at('resend.baseUrl')} />
        </>
      )}
    </>
  );
}
