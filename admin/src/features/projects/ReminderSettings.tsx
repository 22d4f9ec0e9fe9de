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

export default function ReminderSettings(): ReactNode {
  const result = useProjectQuery(TimingQuery);
  return (
    <Panel
      title="Reminders"
      description="When an open public incident needs an update, its assignee is reminded, or else the responders."
    >
      <Loaded result={result}>
        {({ declared, reminderMinutes }) => (
          <Declared declared={declared}>
            <ReminderForm reminderMinutes={reminderMinutes} />
          </Declared>
        )}
      </Loaded>
    </Panel>
  );
}

function ReminderForm(initialValues: { reminderMinutes: number }): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues,
    submit: ({ reminderMinutes }) =>
      mutate(ProjectUpdate, { project, reminderMinutes: Number(reminderMinutes) }),
    stored: true,
    done: 'Reminders saved.',
  });
  return (
    <Form form={form} submitLabel="Save reminders">
      <NumberInput
        label="Minutes without an update"
        description="Each further reminder waits twice as long. With 0, only a promised update is reminded of."
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('reminderMinutes')}
      />
    </Form>
  );
}
