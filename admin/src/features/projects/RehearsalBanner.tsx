import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { Notice } from '../../ui/Notice.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { RehearsalQuery } from './operations.ts';

export default function RehearsalBanner(): ReactNode {
  const { data } = useProjectQuery(RehearsalQuery, {}, { poll: true });
  const links = useProject().can('ADMIN') && (
    <Group gap="md">
      <PageLink to="mailbox">See the messages</PageLink>
      <PageLink to="settings">End it in Settings</PageLink>
    </Group>
  );
  return (
    data?.rehearsal && (
      <Notice tone="caution" title="Rehearsal." action={links}>
        Messages are captured in the Mailbox, and nobody is told or paged. The status page stays live.
      </Notice>
    )
  );
}
