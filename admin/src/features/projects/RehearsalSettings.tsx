import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { ActionButton } from '../../ui/action.tsx';
import { Panel } from '../../ui/Page.tsx';
import { RehearsalQuery, SetRehearsal } from './operations.ts';

export default function RehearsalSettings(): ReactNode {
  const { slug: project } = useProject();
  const { data } = useProjectQuery(RehearsalQuery);
  return (
    <Panel
      title="Rehearsal"
      description="Practise an incident: messages on every channel are captured in the Mailbox instead of being sent. The status page stays live."
      actions={
        data && (
          <ActionButton
            variant="default"
            run={() => mutate(SetRehearsal, { project, rehearsal: !data.rehearsal })}
          >
            {data.rehearsal ? 'End rehearsal' : 'Start rehearsal'}
          </ActionButton>
        )
      }
    />
  );
}
