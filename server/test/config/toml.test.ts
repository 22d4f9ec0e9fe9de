import { expect, test } from 'vitest';
import { load } from './files.ts';

const series = (time: string, firstDay: string) => `[projects.shop.maintenance.patching]
title = "Not on 2024-02-30" # nor on 2023-02-29
body = "As every week."
recurrence = { frequency = "weekly", weekdays = ["monday"], durationMinutes = 60, time = ${time}, firstDay = ${firstDay} }`;

test.each(['2024-02-30', '2023-02-29', '2024-11-31'])('the unquoted date %s is refused', async (date) => {
  await expect(load(series('"22:00"', date))).rejects.toThrow(/line 4, column \d+: .*invalid date/);
  await expect(load(`[projects.shop.components.api]\nstartDate = ${date}`)).rejects.toThrow('line 2');
});

test.each(['22:00', '22:00:00'])(
  'the time %s and a leap day need no quotes, and text stays as it is',
  async (time) => {
    const { projects } = await load(series(time, '2024-02-29'));
    expect(projects[0].maintenance[0].details).toMatchObject({
      title: 'Not on 2024-02-30',
      recurrence: { time: '22:00', firstDay: '2024-02-29' },
    });
  },
);
