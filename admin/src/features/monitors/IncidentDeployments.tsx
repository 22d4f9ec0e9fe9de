import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { Aside, Panel } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';
import { DeploymentName } from './Deployments.tsx';
import { IncidentDeploymentsQuery } from './operations.ts';

export default function IncidentDeployments({ incidentId }: { incidentId: string }): ReactNode {
  const deployments = useProjectQuery(IncidentDeploymentsQuery, { id: incidentId }).data?.incident
    ?.deployments;
  if (!deployments?.length) return null;
  return (
    <Panel title="Deployed in the hour before">
      {deployments.map((deployment) => (
        <Text key={deployment.id} component="div" size="sm">
          <DeploymentName {...deployment} />
          <Aside>
            <Time at={deployment.at} exact /> {deployment.environment}
          </Aside>
        </Text>
      ))}
    </Panel>
  );
}
