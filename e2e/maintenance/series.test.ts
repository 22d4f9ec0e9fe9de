import { expect, test } from '../support/console.ts';

test.use({ timezoneId: 'Asia/Tokyo' });

test('a series shows its dates as it is typed, and is then skipped, moved, changed, copied from and ended', async ({
  belfry,
  admin,
  page,
}) => {
  await belfry.start();
  await admin.setUp();
  const dates = page.getByRole('region', { name: 'Next dates' });
  async function onWindow(day: string, action: string) {
    await admin.press(`Actions for ${day}`);
    await page.getByRole('menuitem', { name: action }).click();
  }

  await admin.open('Maintenance');
  await page.getByRole('link', { name: 'Schedule a series' }).click();
  await admin.fill({ Title: 'Patching', Repeats: 'Monthly, on a weekday' });
  await admin.choose('Time zone', 'Europe/Berlin');
  await admin.fill({
    'Which in the month': 'Last',
    Weekday: 'Sunday',
    'Starts at': '02:30',
    'First day (optional)': '2036-02-01',
    Message: 'We install updates.',
  });
  await expect(dates).toContainText('Sun 24 Feb 2036, 02:30 – 03:30 · announced on 17 Feb');
  await expect(dates).toContainText('Sun 30 Mar 2036, 03:30 – 04:30');
  await admin.expectAccessible();
  await admin.press('Schedule series');

  await expect(page.getByText('Every month on the last Sunday, at 02:30, Europe/Berlin')).toBeVisible();
  await onWindow('Sun 24 Feb 2036', 'Skip');
  await admin.submitDialog('Skip window');
  await expect(admin.row('Sun 24 Feb 2036')).toContainText('Skipped');
  const tomorrow = new Date(Date.now() + 36 * 3_600_000).toISOString().slice(0, 10);
  await onWindow('Sun 30 Mar 2036', 'Move');
  await admin.submitDialog('Move window', { Starts: `${tomorrow}T20:00`, Ends: `${tomorrow}T21:00` });
  await expect(admin.row('Moved from Sun 30 Mar 2036')).toContainText('Announced');
  await admin.expectAccessible();

  await page.getByRole('link', { name: 'Edit series' }).click();
  await admin.fill({ 'Starts at': '05:00' });
  await expect(dates).toContainText('Sun 24 Feb 2036, 05:00 – 06:00 · skipped');
  await expect(dates).toContainText('moved from 30 Mar · announced');
  await admin.press('Save');
  await expect(admin.row('Sun 27 Apr 2036')).toContainText('05:00 – 06:00');
  await admin.press('End series');
  await admin.submitDialog('End series');
  await expect(page.getByText('Ended by')).toBeVisible();

  await admin.open('Maintenance');
  await expect(admin.row('Patching')).toContainText('Cancelled');
  await page.getByRole('link', { name: 'Patching' }).click();
  await page.getByRole('link', { name: 'Duplicate' }).click();
  await admin.fill({ Starts: '2036-07-01T10:00', Ends: '2036-07-01T11:30' });
  await admin.press('Schedule and announce');
  await expect(page.getByText('1 Jul 2036, 10:00 – 11:30, Europe/Berlin')).toBeVisible();
  await expect(page.getByRole('article')).toContainText('We install updates.');
});
