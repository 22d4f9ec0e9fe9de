import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { confirmFirst, EditButton } from '../../ui/Dialog.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import type { IncidentProps } from './incident.ts';
import { PostmortemDialog, saveDraft } from './PostmortemDialog.tsx';

export function Postmortem({ incident }: IncidentProps): ReactNode {
  const { id, postmortem, postmortemAt, postmortemDraft } = incident;
  const discard = {
    title: 'Discard this draft?',
    consequence: 'Its text is lost. A published postmortem stays as it is.',
    label: 'Discard draft',
    run: () => saveDraft(id, ''),
  };
  const actions = useProject().can('RESPONDER') && (
    <>
      <EditButton size="xs" dialog={<PostmortemDialog incident={incident} />}>
        Edit draft
      </EditButton>
      <Button size="xs" variant="default" onClick={() => confirmFirst(discard)}>
        Discard
      </Button>
    </>
  );
  return (
    <>
      {postmortem && (
        <Panel title="Postmortem" description={<Time at={postmortemAt!} exact />}>
          <Markdown>{postmortem}</Markdown>
        </Panel>
      )}
      {postmortemDraft && (
        <Panel title="Draft of the postmortem" description="Only the team sees it." actions={actions}>
          <Markdown>{postmortemDraft}</Markdown>
        </Panel>
      )}
    </>
  );
}
