import { Checkbox, Divider, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate, Refusal } from '../../api/mutate.ts';
import type { Measure, MonitorDetailsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { keyFor } from '../../ui/keys.ts';
import { useApiForm } from '../../ui/useApiForm.ts';
import { optionsByKey, optionsOf, severities } from '../../ui/vocabulary.ts';
import { AlarmFields, NumberField, numberOf } from '../alerts/alarm.tsx';
import { CheckFields } from './checks/CheckFields.tsx';
import { CheckNow } from './checks/CheckNow.tsx';
import { showHeartbeatUrl } from './checks/heartbeat-url.tsx';
import { type Kind, kinds } from './checks/kinds.ts';
import { fieldOf, inputOf, spanFor, valuesOf } from './checks/values.ts';
import { MonitorCreate, MonitorUpdate } from './operations.ts';
import { measures, spanOf } from './words.ts';

const DAY = 24 * 60;
const usualWindows = [5, 15, 60, 6 * 60, DAY, 7 * DAY, 30 * DAY];
const RULE = ['measure', 'threshold', 'windowMinutes'];
const pair = { base: 1, xs: 2 };

interface Props {
  monitor?: MonitorDetailsFragment;
  components: { key: string; name: string }[];
}

export function MonitorDialog({ monitor, components }: Props): ReactNode {
  const { slug: project, notation } = useProject();
  const firstMeasure: Measure | '' = monitor && monitor.threshold !== null ? monitor.measure : '';
  const form = useApiForm({
    initialValues: {
      name: monitor?.name ?? '',
      key: '',
      check: valuesOf(monitor?.check),
      measure: firstMeasure,
      windowMinutes: String(monitor?.windowMinutes ?? DAY),
      failsWhen: monitor?.failsWhen ?? 'ABOVE',
      threshold: String(monitor?.threshold ?? ''),
      failuresToOpen: String(monitor?.failuresToOpen ?? 1),
      passesToResolve: String(monitor?.passesToResolve ?? 1),
      severity: monitor?.severity ?? 'MAJOR',
      component: monitor?.component?.key ?? '',
      environment: monitor?.environment ?? '',
      cooldownMinutes: String(monitor?.cooldownMinutes ?? 60),
      publish: monitor?.publish ?? false,
      showResponseTime: monitor?.showResponseTime ?? false,
    },
    fieldOf,
    submit: async ({ key, measure, ...values }, { changes }) => {
      // The API would read an empty threshold as a monitor that takes no values.
      if (measure === 'VALUE' && values.threshold === '')
        throw new Refusal([{ field: ['threshold'], message: 'This measure needs a threshold.' }]);
      const input = {
        ...values,
        project,
        check: inputOf(values.check),
        measure: measure || 'VALUE',
        component: values.component || null,
        threshold: measure ? numberOf(values.threshold) : null,
        windowMinutes: hasWindow(measure) ? Number(values.windowMinutes) : null,
        failuresToOpen: numberOf(values.failuresToOpen),
        passesToResolve: numberOf(values.passesToResolve),
        cooldownMinutes: numberOf(values.cooldownMinutes),
      };
      // The parts of the rule depend on each other, so they are sent together.
      const edited = [...Object.keys(changes), ...(RULE.some((name) => name in changes) ? RULE : [])];
      const update = Object.fromEntries(Object.entries(input).filter(([name]) => edited.includes(name)));
      const saving = monitor
        ? mutate(MonitorUpdate, { ...update, project, monitor: monitor.key })
        : mutate(MonitorCreate, { ...input, key: key || keyFor(values.name) });
      showHeartbeatUrl(await saving);
    },
  });
  const { name, measure, check, component, threshold, failsWhen } = form.values;
  const isTimed = check.kind !== '' && check.kind !== 'heartbeat';
  const takesValues = check.kind === '' || check.kind === 'prometheus';
  const windows = [...new Set([...usualWindows, monitor?.windowMinutes ?? DAY])].sort(
    (one, other) => one - other,
  );

  function chooseKind(kind: Kind | ''): void {
    form.clearErrors();
    form.setFieldValue('check.kind', kind);
    if (kind) form.setFieldValue('measure', kind === 'prometheus' ? measure || 'VALUE' : '');
    if (kind && !monitor?.check && !form.isTouched('check.everySeconds.amount'))
      form.setFieldValue('check.everySeconds', spanFor(kinds[kind].everySeconds));
    if (['', 'heartbeat', 'prometheus'].includes(kind)) form.setFieldValue('showResponseTime', false);
  }

  return (
    <FormDialog title={monitor ? `Edit ${monitor.name}` : 'Add monitor'} form={form} submitLabel="Save">
      <SimpleGrid cols={monitor ? 1 : pair}>
        <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
        {!monitor && <TextInput label="Key" placeholder={keyFor(name)} {...form.getInputProps('key')} />}
      </SimpleGrid>
      <NativeSelect
        label="Kind"
        data={[...optionsOf(kinds), { value: '', label: 'Results that you report through the API' }]}
        {...form.getInputProps('check.kind')}
        onChange={(event) => chooseKind(event.currentTarget.value as Kind | '')}
      />
      <CheckFields form={form} values={check} stored={monitor?.check} />
      {isTimed && (
        <CheckNow
          tries={form}
          input={{
            project,
            monitor: monitor?.key,
            check: inputOf(check),
            threshold: numberOf(threshold),
            failsWhen,
          }}
        />
      )}
      <Divider />
      {takesValues && (
        <SimpleGrid cols={pair}>
          <NativeSelect
            label="Judge by"
            data={[
              ...(check.kind ? [] : [{ value: '', label: 'Passing or failing, as reported' }]),
              ...optionsOf(measures),
            ]}
            {...form.getInputProps('measure')}
          />
          {hasWindow(measure) && (
            <NativeSelect
              label="Over the last"
              data={windows.map((minutes) => ({ value: String(minutes), label: spanOf(minutes) }))}
              {...form.getInputProps('windowMinutes')}
            />
          )}
        </SimpleGrid>
      )}
      <SimpleGrid cols={pair}>
        {measure && (
          <>
            <NativeSelect
              label="Fails when"
              data={[
                { value: 'ABOVE', label: 'Above' },
                { value: 'BELOW', label: 'Below' },
              ]}
              {...form.getInputProps('failsWhen')}
            />
            <NumberField label="Threshold" step="any" {...form.getInputProps('threshold')} />
          </>
        )}
        <NumberField label="Failures in a row to open" {...form.getInputProps('failuresToOpen')} />
        <NumberField label="Passes in a row to resolve" {...form.getInputProps('passesToResolve')} />
        <NativeSelect
          label="Severity"
          data={optionsOf(severities(notation))}
          {...form.getInputProps('severity')}
        />
        <NativeSelect
          label="Component"
          data={[{ value: '', label: 'None' }, ...optionsByKey(components)]}
          {...form.getInputProps('component')}
        />
      </SimpleGrid>
      {isTimed && !takesValues && (
        <Checkbox
          label="Show its response time on the status page"
          description={`${component ? 'It' : 'Choose a component first. It'} is drawn under the component, for whoever can see that. The monitor’s name and target are not shown.`}
          disabled={!component}
          {...form.getInputProps('showResponseTime', { type: 'checkbox' })}
        />
      )}
      <TextInput
        label="Environment"
        description="Optional, for routes to match."
        {...form.getInputProps('environment')}
      />
      <AlarmFields form={form} />
    </FormDialog>
  );
}

function hasWindow(measure: Measure | ''): boolean {
  return measure !== '' && measure !== 'VALUE';
}
