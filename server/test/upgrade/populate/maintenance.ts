import type { Installation } from './installation.ts';

const CUSTOMER = 'customer@example.com';

/** Single and repeating maintenance, and a customer group that is asked to approve. Gives its contact's link. */
export async function addMaintenance({ set, mutate, subscribe, mailedLink }: Installation) {
  await set('customerGroupCreate', { key: 'large', name: 'Large customers', addresses: [CUSTOMER] });
  await set('componentCreate', { key: 'dedicated', name: 'Dedicated cluster', onlyFor: ['large'] });
  await subscribe(CUSTOMER);

  const window = {
    startsAt: '2099-07-01T10:00',
    endsAt: '2099-07-01T11:00',
    components: ['db', 'dedicated'],
  };
  const upgrade = { title: 'Database upgrade', body: 'A newer version.', ...window };
  const { maintenance } = await set('maintenanceSchedule', upgrade, 'maintenance { id }');
  await mutate('maintenanceAskApproval', { maintenance: maintenance.id, customerGroup: 'large' });

  const recurrence = {
    frequency: 'MONTHLY',
    dayOfMonth: 1,
    time: '10:00',
    durationMinutes: 60,
    firstDay: '2099-01-01',
  };
  const patching = { title: 'Patching', body: 'As every month.', components: ['web'], recurrence };
  const { series } = await set('maintenanceSeriesCreate', patching, 'series { id }');
  await mutate('maintenanceSeriesSkip', { series: series.id, day: '2099-02-01' });
  return mailedLink(CUSTOMER, 'approval');
}
