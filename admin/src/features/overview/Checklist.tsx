import { Box, Button, Group, SimpleGrid } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { ChecklistQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Aside, Panel } from '../../ui/Page.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { SampleProjectButton } from '../projects/SampleProjectButton.tsx';

const Setup = graphql(`
  query Checklist($slug: String!) {
    project(slug: $slug) {
      components {
        id
      }
      subscribers(first: 1) {
        nodes {
          id
        }
      }
      destinations {
        id
      }
      mail {
        choice
        mode
      }
      incidents(first: 1) {
        nodes {
          id
        }
      }
    }
  }
`);

interface Step {
  done: boolean;
  to: string;
  label: string;
  why: string;
}

function stepsOf({
  components,
  subscribers,
  destinations,
  mail,
  incidents,
}: NonNullable<ChecklistQuery['project']>): Step[] {
  return [
    {
      done: components.length > 0,
      to: 'components',
      label: 'Name your components',
      why: 'The parts of your service that can fail.',
    },
    {
      done: subscribers.nodes.length > 0,
      to: 'subscribers',
      label: 'Add a subscriber',
      why: 'Start with your own address.',
    },
    {
      done: destinations.length > 0,
      to: 'destinations',
      label: 'Connect your team',
      why: 'A webhook, a chat channel or a pager.',
    },
    {
      done: mail.mode === 'SENT' || mail.choice === 'NONE',
      to: 'mail',
      label: 'Choose how mail is sent',
      why: 'Until then, no mail leaves Belfry.',
    },
    {
      done: incidents.nodes.length > 0,
      to: 'incidents/new',
      label: 'Publish an incident',
      why: 'Then watch it reach everyone.',
    },
  ];
}

export default function Checklist(): ReactNode {
  const { data } = useProjectQuery(Setup);
  const [hidden, setHidden] = useLocalStorage({
    key: `belfry-checklist-${useProject().id}`,
    defaultValue: false,
  });
  const steps = data ? stepsOf(data) : [];
  const done = steps.filter((step) => step.done).length;
  if (hidden || done === steps.length) return null;

  const actions = (
    <>
      {done === 0 && <SampleProjectButton />}
      <Button variant="subtle" onClick={() => setHidden(true)}>
        Hide
      </Button>
    </>
  );
  return (
    <Panel title="Get started" description={`${done} of ${steps.length} steps done`} actions={actions}>
      <SimpleGrid component="ol" cols={{ base: 1, xs: 2, lg: 3 }} m={0} p={0}>
        {steps.map((step) => (
          <Group component="li" key={step.to} gap="sm" wrap="nowrap" align="flex-start" fz="sm">
            <Box
              data-tone={step.done ? 'good' : 'quiet'}
              c="var(--tone)"
              role="img"
              aria-label={step.done ? 'Done' : 'To do'}
            >
              {step.done ? <IconCircleCheckFilled size={22} /> : <IconCircleDashed size={22} />}
            </Box>
            <div>
              <PageLink to={step.to}>{step.label}</PageLink>
              <Aside>{step.why}</Aside>
            </div>
          </Group>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
