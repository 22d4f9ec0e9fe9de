import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProject } from '../../shell/session.ts';
import { Badge } from '../../ui/Badge.tsx';
import { EditButton } from '../../ui/Dialog.tsx';
import { Markdown } from '../../ui/Markdown.tsx';
import { Facts, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { componentStatuses } from '../../ui/vocabulary.ts';
import { EditDialog } from './dialogs.tsx';
import { ImpactDialog } from './ImpactDialog.tsx';
import type { IncidentProps } from './incident.ts';
import { teamTexts, tiers } from './TeamFields.tsx';

export function Details({ incident }: IncidentProps): ReactNode {
  const { startedAt, resolvedAt, acknowledgedAt, acknowledgedBy, components, source, monitor, tier } =
    incident;
  const affected = components.map(({ component, status }) => (
    <Group key={component.key} justify="space-between" gap={4} mt={4}>
      {component.name}
      {!resolvedAt && !incident.retractedAt && <Badge {...componentStatuses[status]} />}
    </Group>
  ));
  const texts = teamTexts.map(([name, label]): [string, ReactNode] => [
    label,
    incident[name] && <Markdown>{incident[name]}</Markdown>,
  ]);
  const facts = {
    Started: <Time at={startedAt} exact />,
    Acknowledged: acknowledgedAt && (
      <>
        <Time at={acknowledgedAt} exact />
        {acknowledgedBy && ` by ${acknowledgedBy}`}
      </>
    ),
    Resolved: resolvedAt && <Time at={resolvedAt} exact />,
    Affected: affected.length > 0 ? affected : 'The whole project',
    'Internal title': incident.internalTitle,
    ...Object.fromEntries(texts),
    Environment: incident.environment,
    Source: monitor ? `The monitor ${monitor}` : source !== 'manual' && source,
    'Attention tier': tier === 'DIGEST' && tiers[tier].label,
  };
  const mayAct = useProject().can('RESPONDER') && !incident.retractedAt;
  const edit = mayAct && (
    <EditButton size="xs" dialog={<EditDialog incident={incident} />}>
      Edit details
    </EditButton>
  );
  return (
    <Panel title="Details" actions={edit}>
      <Facts facts={Object.fromEntries(Object.entries(facts).filter(([, value]) => value))} />
      {mayAct && (
        <EditButton size="xs" dialog={<ImpactDialog incident={incident} />}>
          Correct times and components
        </EditButton>
      )}
    </Panel>
  );
}
