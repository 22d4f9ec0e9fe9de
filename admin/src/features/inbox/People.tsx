import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject, useSession } from '../../shell/session.ts';
import { ActionButton, report } from '../../ui/action.tsx';
import { Facts, Panel } from '../../ui/Page.tsx';
import { Assign, PeopleQuery, Watch } from './operations.ts';
import { useReading } from './unread.ts';

export default function People({ incidentId: incident }: { incidentId: string }): ReactNode {
  const { me } = useSession();
  const isResponder = useProject().can('RESPONDER');
  const { data } = useProjectQuery(PeopleQuery, { id: incident }, { poll: true });
  useReading(incident);

  if (!data?.incident) return null;
  const { assignee, watchers, retractedAt } = data.incident;
  const mayAct = isResponder && !retractedAt;
  const watching = watchers.some(({ id }) => id === me.id);
  const others = data.members.filter(
    ({ id, role, deactivatedAt }) => role !== 'VIEWER' && !deactivatedAt && id !== assignee?.id,
  );
  const choices = [{ id: '', name: 'Nobody' }, ...(assignee ? [assignee] : []), ...others];
  const watch = (
    <ActionButton variant="default" size="xs" run={() => mutate(Watch, { incident, watching: !watching })}>
      {watching ? 'Stop watching' : 'Watch'}
    </ActionButton>
  );

  return (
    <Panel title="People" actions={watch}>
      {mayAct && (
        <NativeSelect
          label="Assignee"
          data={choices.map(({ id, name }) => ({ value: id, label: name }))}
          value={assignee?.id ?? ''}
          onChange={({ target }) => void report(mutate(Assign, { incident, assignee: target.value || null }))}
        />
      )}
      <Facts
        facts={{
          ...(!mayAct && { Assignee: assignee?.name ?? 'Nobody' }),
          Watching: watchers.map(({ name }) => name).join(', ') || 'Nobody',
        }}
      />
    </Panel>
  );
}
