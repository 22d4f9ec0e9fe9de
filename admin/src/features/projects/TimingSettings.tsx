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
      description="Major and critical incidents wait only for the send delay. The team is always told at once."
    >
      <Loaded result={result}>
        {({ declared, holdMinutes, flapMinutes, sendDelaySeconds }) => (
          <Declared declared={declared}>
            <TimingForm
              holdMinutes={holdMinutes}
              flapMinutes={flapMinutes}
              sendDelaySeconds={sendDelaySeconds}
            />
          </Declared>
        )}
      </Loaded>
    </Panel>
  );
}

function TimingForm(initialValues: {
  holdMinutes: number;
  flapMinutes: number;
  sendDelaySeconds: number;
}): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues,
    // An emptied field holds a string.
    submit: ({ holdMinutes, flapMinutes, sendDelaySeconds }) =>
      mutate(ProjectUpdate, {
        project,
        holdMinutes: Number(holdMinutes),
        flapMinutes: Number(flapMinutes),
        sendDelaySeconds: Number(sendDelaySeconds),
      }),
    stored: true,
    done: 'Timing saved.',
  });
  const whole = { allowDecimal: false, allowNegative: false, hideControls: true };
  return (
    <Form form={form} submitLabel="Save timing">
      <NumberInput
        label="Minutes to hold a minor incident"
        description="If a minor or info incident is resolved within them, no subscriber is told. 0 sends at once."
        {...whole}
        {...form.getInputProps('holdMinutes')}
      />
      <NumberInput
        label="Minutes for a flapping component to settle"
        description="The third time in an hour, the same trouble is told only if it lasts this long. 0 tells every change."
        {...whole}
        {...form.getInputProps('flapMinutes')}
      />
      <NumberInput
        label="Seconds to undo a message"
        description="Every message to subscribers waits this long, and shows an Undo button meanwhile. Up to 120; 0 sends at once."
        {...whole}
        {...form.getInputProps('sendDelaySeconds')}
      />
    </Form>
  );
}
