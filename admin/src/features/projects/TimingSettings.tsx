import { NumberInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { Declared } from './Declared.tsx';
import { ProjectUpdate, TimingQuery } from './operations.ts';

export default function TimingSettings(): ReactNode {
  const result = useProjectQuery(TimingQuery);
  return (
    <Panel
      title="When subscribers are told"
      description="Major and critical incidents always go out at once."
    >
      <Loaded result={result}>
        {({ declared, holdMinutes, flapMinutes }) => (
          <Declared declared={declared}>
            <TimingForm holdMinutes={holdMinutes} flapMinutes={flapMinutes} />
          </Declared>
        )}
      </Loaded>
    </Panel>
  );
}

function TimingForm(initialValues: { holdMinutes: number; flapMinutes: number }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues,
    // An emptied field holds a string.
    submit: ({ holdMinutes, flapMinutes }) =>
      mutate(ProjectUpdate, { project, holdMinutes: Number(holdMinutes), flapMinutes: Number(flapMinutes) }),
    stored: true,
    done: 'Timing saved.',
  });
  const minutes = { allowDecimal: false, allowNegative: false, hideControls: true };
  return (
    <Form form={form} submitLabel="Save timing">
      <NumberInput
        label="Minutes to hold a minor incident"
        description="If a minor or info incident is resolved within them, no subscriber is told. 0 sends at once."
        {...minutes}
        {...form.getInputProps('holdMinutes')}
      />
      <NumberInput
        label="Minutes for a flapping component to settle"
        description="The third time in an hour, the same trouble is told only if it lasts this long. 0 tells every change."
        {...minutes}
        {...form.getInputProps('flapMinutes')}
      />
    </Form>
  );
}
