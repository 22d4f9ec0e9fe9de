import { List, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DestinationRowFragment } from '../../generated/graphql.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { HookUrl } from '../mail/HookUrl.tsx';

/** How to bring a PagerDuty destination's acknowledgements back, and whether that works. */
export function AnswerHook({ destination }: { destination: DestinationRowFragment }): ReactNode {
  const { name, declared, answerHook } = destination;
  if (!answerHook) return null;
  const { url, hasSecret, answeredAt } = answerHook;
  return (
    <Panel
      title={`Acknowledgements from ${name}`}
      description="Whoever acknowledges in PagerDuty then acknowledges here too. Resolving there adds an internal note."
    >
      <Stack gap="sm">
        {hasSecret && answeredAt ? (
          <Notice tone="good">
            The last signed request from PagerDuty came <Time at={answeredAt} />.
          </Notice>
        ) : (
          <Notice tone="note">
            {hasSecret
              ? 'The secret is saved. Nothing signed with it has come yet.'
              : 'This is not set up yet.'}
          </Notice>
        )}
        <HookUrl label={`Webhook URL for ${name}`} url={url}>
          PagerDuty must be able to reach it.
        </HookUrl>
        <List type="ordered" size="sm" spacing={4}>
          <List.Item>
            In PagerDuty, open Integrations, then Generic Webhooks (v3), and add a webhook with this URL.
          </List.Item>
          <List.Item>
            As its scope, choose the service that this destination pages. Select the events
            incident.acknowledged and incident.resolved.
          </List.Item>
          <List.Item>
            Copy the secret that PagerDuty shows.{' '}
            {declared
              ? 'Set it as this destination’s webhookSecret in belfry.toml, and restart Belfry.'
              : 'Edit this destination, and paste it as the webhook secret.'}
          </List.Item>
          <List.Item>In PagerDuty, send a test event. This panel shows when it arrives.</List.Item>
        </List>
      </Stack>
    </Panel>
  );
}
