import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { Badge } from '../../ui/Badge.tsx';
import { Aside } from '../../ui/Page.tsx';
import { Time } from '../../ui/Time.tsx';

/** Its value is a moment, or empty for never. */
export function ExpirySelect(props: NativeSelectProps): ReactNode {
  const [now] = useState(() => DateTime.now());
  const choices = [7, 30, 90, 365].map((days) => ({
    label: `In ${days} days`,
    value: now.plus({ days }).toISO(),
  }));
  return <NativeSelect label="Key expires" data={[{ label: 'Never', value: '' }, ...choices]} {...props} />;
}

export function Expiry({ at }: { at: string | null }): ReactNode {
  if (!at) return null;
  if (DateTime.fromISO(at).diffNow().toMillis() <= 0) return <Badge label="Expired" tone="bad" />;
  return (
    <Aside>
      Expires <Time at={at} />
    </Aside>
  );
}

export function LastUse({ at }: { at: string | null }): ReactNode {
  if (!at) return <Aside>Never used</Aside>;
  return (
    <Aside>
      Last used <Time at={at} />
    </Aside>
  );
}
