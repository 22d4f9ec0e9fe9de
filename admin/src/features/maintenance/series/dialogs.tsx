import { Checkbox, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../../api/mutate.ts';
import type { SeriesWindowRowFragment } from '../../../generated/graphql.ts';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { MarkdownInput } from '../../../ui/Markdown.tsx';
import { useApiForm } from '../../../ui/useApiForm.ts';
import { AudiencePreview } from '../../insight/AudiencePreview.tsx';
import { fromValue, toValue } from '../local-time.ts';
import { LocalTimeInput } from '../LocalTimeInput.tsx';
import { SeriesEnd, SeriesMove, SeriesSkip, SeriesUnskip } from './operations.ts';
import { formatDay } from './terms.ts';

interface Props {
  series: string;
  window: SeriesWindowRowFragment;
  timeZone: string;
}

export function SkipDialog({ series, window: { day, maintenance }, timeZone }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { body: '' },
    submit: (values) => mutate(SeriesSkip, { series, day, ...values }),
  });
  return (
    <FormDialog title={`Skip ${formatDay(day, timeZone)}?`} form={form} submitLabel="Skip window">
      <Text size="sm">
        {maintenance ? 'Whoever heard of it is told that it is off.' : 'It will not be announced.'} The series
        goes on.
      </Text>
      {maintenance && (
        <MarkdownInput label="Message" placeholder="Optional" {...form.getInputProps('body')} />
      )}
      <AudiencePreview of={{ maintenanceSeriesSkip: { series, day, ...form.values } }} />
    </FormDialog>
  );
}

export function UnskipDialog({ series, window: { day }, timeZone }: Props): ReactNode {
  const form = useApiForm({ initialValues: {}, submit: () => mutate(SeriesUnskip, { series, day }) });
  return (
    <FormDialog title={`Put ${formatDay(day, timeZone)} back?`} form={form} submitLabel="Put back">
      <Text size="sm">It is announced like any other window: at once, if it is near enough.</Text>
      <AudiencePreview of={{ maintenanceSeriesUnskip: { series, day } }} />
    </FormDialog>
  );
}

export function MoveDialog({ series, window, timeZone }: Props): ReactNode {
  const { day, maintenance } = window;
  const form = useApiForm({
    initialValues: {
      startsAt: toValue(fromValue(window.startsAt, timeZone)),
      endsAt: toValue(fromValue(window.endsAt, timeZone)),
      body: '',
    },
    submit: (values) => mutate(SeriesMove, { series, day, ...values }),
  });
  return (
    <FormDialog title={`Move ${formatDay(day, timeZone)}`} form={form} submitLabel="Move window">
      <Text size="sm">Only this window moves. The times are those of {timeZone}.</Text>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <LocalTimeInput label="Starts" zone={timeZone} {...form.getInputProps('startsAt')} />
        <LocalTimeInput label="Ends" zone={timeZone} {...form.getInputProps('endsAt')} />
      </SimpleGrid>
      {maintenance && (
        <MarkdownInput label="Message" placeholder="Optional" {...form.getInputProps('body')} />
      )}
      <AudiencePreview of={{ maintenanceSeriesMove: { series, day, ...form.values } }} />
    </FormDialog>
  );
}

export function EndDialog({ series }: { series: string }): ReactNode {
  const form = useApiForm({
    initialValues: { keepAnnounced: false, body: '' },
    submit: (values) => mutate(SeriesEnd, { series, ...values }),
  });
  return (
    <FormDialog title="End this series?" form={form} submitLabel="End series" danger>
      <Text size="sm">
        No further window is announced. One that is under way goes on. This cannot be undone.
      </Text>
      <Checkbox
        label="Keep the announced windows"
        description="Otherwise they are cancelled, and whoever heard of them is told."
        {...form.getInputProps('keepAnnounced', { type: 'checkbox' })}
      />
      {!form.values.keepAnnounced && (
        <MarkdownInput label="Message" placeholder="Optional" {...form.getInputProps('body')} />
      )}
      <AudiencePreview of={{ maintenanceSeriesEnd: { series, ...form.values } }} />
    </FormDialog>
  );
}
