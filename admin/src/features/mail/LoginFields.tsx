import { NativeSelect, PasswordInput, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SmtpOAuthKind } from '../../generated/graphql.ts';
import { oauthFields } from './values.ts';

export const kept = 'Leave it empty to keep the stored one.';

const logins = [
  { value: 'PASSWORD', label: 'A password, or none' },
  { value: 'MICROSOFT', label: 'OAuth 2: Microsoft 365 application' },
  { value: 'GOOGLE_SERVICE_ACCOUNT', label: 'OAuth 2: Google Workspace service account' },
  { value: 'GOOGLE_USER', label: 'OAuth 2: Google user' },
];

interface Props {
  kind: SmtpOAuthKind | 'PASSWORD';
  /** The props of the provider's input at a path. */
  at: (path: string) => object;
}

export function LoginFields({ kind, at }: Props): ReactNode {
  const asked: string[] = kind === 'PASSWORD' ? [] : oauthFields[kind];
  const secret = { description: kept, autoComplete: 'new-password' };
  return (
    <>
      <NativeSelect label="Login" data={logins} {...at('smtp.oauth.kind')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label="User"
          description={
            kind === 'PASSWORD' ? 'Leave it empty for no login.' : 'The address of the mailbox that sends.'
          }
          autoComplete="off"
          {...at('smtp.user')}
        />
        {kind === 'PASSWORD' && <PasswordInput label="Password" {...secret} {...at('smtp.password')} />}
        {asked.includes('tenant') && (
          <TextInput
            label="Tenant"
            description="The directory’s ID or domain."
            {...at('smtp.oauth.tenant')}
          />
        )}
        {asked.includes('clientId') && (
          <TextInput
            label="Client ID"
            description="From the application’s registration."
            {...at('smtp.oauth.clientId')}
          />
        )}
        {asked.includes('clientSecret') && (
          <PasswordInput label="Client secret" {...secret} {...at('smtp.oauth.clientSecret')} />
        )}
        {asked.includes('refreshToken') && (
          <PasswordInput label="Refresh token" {...secret} {...at('smtp.oauth.refreshToken')} />
        )}
      </SimpleGrid>
      {asked.includes('serviceAccountKey') && (
        <Textarea
          label="Service account key"
          description={`Paste the JSON key file. ${kept}`}
          spellCheck={false}
          {...at('smtp.oauth.serviceAccountKey')}
        />
      )}
    </>
  );
}
