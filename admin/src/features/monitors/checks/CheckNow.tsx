import { Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { mutate } from '../../../api/mutate.ts';
import type { MonitorCheckNowInput, MonitorCheckNowMutation } from '../../../generated/graphql.ts';
import { BusyButton } from '../../../ui/BusyButton.tsx';
import { isSame } from '../../../ui/edits.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { type FormState, useApiForm } from '../../../ui/useApiForm.ts';
import { MonitorCheckNow } from '../operations.ts';
import { milliseconds, outcomes } from '../words.ts';

type Result = NonNullable<MonitorCheckNowMutation['monitorCheckNow']['result']>;

interface Props {
  input: MonitorCheckNowInput;
  /** The form that holds the unsaved check, and shows the mistakes in it. */
  tries?: FormState;
}

/** A result is shown for as long as the settings are those that it came from. */
export function CheckNow({ input, tries }: Props): ReactNode {
  const [trial, setTrial] = useState<{ input: MonitorCheckNowInput; result: Result } | null>(null);
  const { send, submitting, problem } = useApiForm({
    initialValues: {},
    stored: false,
    tries,
    submit: async () => {
      setTrial(null);
      setTrial({ input, result: (await mutate(MonitorCheckNow, input)).result! });
    },
  });
  return (
    <Stack gap="xs">
      <div>
        <BusyButton variant="default" size="xs" loading={submitting} onClick={() => void send()}>
          Check now
        </BusyButton>
      </div>
      {problem && <Notice tone="bad">{problem}</Notice>}
      {trial && isSame(trial.input, input) && <Verdict {...trial.result} />}
    </Stack>
  );
}

const tones = { PASSING: 'good', FAILING: 'bad', ERROR: 'caution', NO_DATA: 'note' } as const;

function Verdict({ outcome, message, responseMs }: Result): ReactNode {
  const time = responseMs === null ? '' : ` in ${milliseconds(responseMs)}`;
  return (
    <Notice
      tone={outcome ? tones[outcome] : 'note'}
      title={`${outcome ? outcomes[outcome].label : 'Answered'}${time}.`}
    >
      {message}
    </Notice>
  );
}
