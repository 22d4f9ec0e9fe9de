import { Duration } from 'luxon';
import type { ActivityFragment as Figures } from '../../generated/graphql.ts';
import { counted, figure, type Vocabulary } from '../../ui/vocabulary.ts';

export interface Series {
  label: string;
  /** Null leaves a gap. */
  of: (figures: Figures) => number | null | undefined;
}

export interface ChartSpec {
  title: string;
  /** How it counts. */
  method: string;
  type: 'bar' | 'line';
  format: (value: number) => string;
  axis?: { allowDecimals?: boolean; domain?: [number, number | ((highest: number) => number)] };
  series: Series[];
  /** One more thing to know about all the days together. */
  remark?: string;
}

/** Rounds away from the ends, so that one failure in a million does not read as 100%, nor one open as 0%. */
function percent(share: number): string {
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.0001), 0.9999) : share;
  return shown.toLocaleString('en', { style: 'percent', maximumFractionDigits: 2 });
}

function duration(seconds: number): string {
  const unit = seconds < 120 ? 'seconds' : seconds < 7200 ? 'minutes' : 'hours';
  return Duration.fromObject({ seconds }, { locale: 'en' })
    .shiftTo(unit)
    .toHuman({ unitDisplay: 'short', maximumFractionDigits: seconds < 1 ? 2 : 1 });
}

export function chartsOf(total: Figures, channels: Vocabulary<string>, tracking: boolean): ChartSpec[] {
  const opens: ChartSpec = {
    title: 'Open rate',
    method:
      'Tracked mails that were opened, or clicked in, each counted once. Mail programs that load or block all images distort it.',
    type: 'line',
    format: percent,
    axis: { domain: [0, 1] },
    series: [
      { label: 'Opened', of: (day) => day.openRate },
      { label: 'Clicked', of: (day) => day.clickRate },
    ],
    remark: counted(total.tracked, 'tracked mail'),
  };
  return [
    {
      title: 'Messages sent',
      method:
        'Accepted by a provider or receiver, on the day of their event. Captured messages do not count.',
      type: 'bar',
      format: figure,
      axis: { allowDecimals: false },
      series: [{ label: 'Sent', of: (day) => day.sent }],
      remark: `${figure(total.failed)} failed, ${figure(total.captured)} captured`,
    },
    {
      title: 'Delivery rate by channel',
      method: 'Sent, out of sent and failed. Pending, skipped and captured messages do not count.',
      type: 'line',
      format: percent,
      axis: { domain: [0, 1] },
      series: total.channels.map(({ channel }) => ({
        label: channels[channel]?.label ?? channel,
        of: (day) => day.channels.find((one) => one.channel === channel)?.deliveryRate,
      })),
    },
    {
      title: 'Subscriber growth',
      method: 'Subscribers who were confirmed and not suppressed, at the end of each day.',
      type: 'line',
      format: figure,
      axis: { allowDecimals: false },
      series: [{ label: 'Subscribers', of: (day) => day.subscribers }],
      remark: `${figure(total.gained)} gained, ${figure(total.lost)} lost`,
    },
    {
      title: 'Unsubscribe rate',
      method: 'Those who unsubscribed or replied STOP, out of everyone who was subscribed during that time.',
      type: 'bar',
      format: percent,
      axis: { domain: [0, (highest) => Math.max(Math.ceil(highest * 100), 1) / 100] },
      series: [{ label: 'Unsubscribed', of: (day) => day.unsubscribeRate }],
      remark: counted(total.unsubscribed, 'person', 'people'),
    },
    {
      title: 'Time to notify',
      method:
        'The median time from opening an incident to its first and last recipient, with holds and retries.',
      type: 'line',
      format: duration,
      series: [
        { label: 'First recipient', of: (day) => day.secondsToFirst },
        { label: 'Last recipient', of: (day) => day.secondsToLast },
      ],
      remark: counted(total.incidents, 'incident'),
    },
    ...(tracking || total.tracked > 0 ? [opens] : []),
  ];
}
