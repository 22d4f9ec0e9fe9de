import type { Account, State } from '../../server/test/support/statuspage-account.ts';
import { hoursAgo } from '../../server/test/support/statuspage-account.ts';

const troubles = ['degraded_performance', 'partial_outage', 'major_outage'];
const impacts = ['none', 'minor', 'major', 'critical'];

/** 40 components in 5 groups, 300 incidents and 30 maintenances over three years, and 12,000 subscribers. */
export function fill(account: Account) {
  const now = Date.now();
  const ago = (hours: number) => hoursAgo(hours, now);
  const groups = Array.from({ length: 5 }, (_, index) => account.group(`Region ${index}`));
  const ids = Array.from({ length: 40 }, (_, index) => {
    const group_id = groups[Math.floor(index / 7)]?.id ?? null;
    return account.component(`Service ${index % 7}`, { group_id, description: `Number ${index}` }).id;
  });

  for (let index = 0; index < 300; index++) {
    const start = (300 - index) * 87;
    const [one, other] = [ids[index % 40]!, ids[(index * 7 + 3) % 40]!];
    const incident = account.incident(
      `Incident ${index}`,
      [
        ['investigating', ago(start), { [one]: troubles[index % 3]! }],
        [
          'identified',
          ago(start - 0.5),
          { [one]: troubles[(index + 1) % 3]!, [other]: 'degraded_performance' },
        ],
      ],
      { impact: impacts[index % 4] },
    );
    if (index === 299) break;
    account.update(incident, ['resolved', ago(start - 2), { [one]: 'operational', [other]: 'operational' }]);
    if (index % 25 === 0)
      Object.assign(incident, {
        postmortem_body: `What ${index} taught us.`,
        postmortem_published_at: ago(start - 9),
      });
    if (index % 10 > 0) continue;
    account.maintenance(
      `Maintenance ${index}`,
      [ago(start - 20), ago(start - 22)],
      [
        ['scheduled', ago(start - 10), { [one]: 'operational' }],
        ['in_progress', ago(start - 20), { [one]: 'under_maintenance' }],
        ['completed', ago(start - 22), { [one]: 'operational' }],
      ],
    );
  }
  account.maintenance('Coming', [ago(-72), ago(-74)], [['scheduled', ago(1), { [ids[0]!]: 'operational' }]]);
  account.template('Failover');

  const rare: State[] = ['unconfirmed', 'quarantined', 'unsubscribed'];
  for (let index = 0; index < 12_000; index++) {
    const components = index % 5 === 0 ? [ids[index % 40], ids[(index + 9) % 40]] : [];
    let whereTo: object = { email: `reader${index}@example.com` };
    if (index % 101 === 0)
      whereTo = { ...whereTo, mode: 'webhook', endpoint: `https://hooks.example.com/${index}` };
    else if (index % 211 === 0)
      whereTo = {
        mode: 'sms',
        phone_country: 'US',
        phone_number: `20255501${String(index / 211).padStart(2, '0')}`,
      };
    account.subscriber({ ...whereTo, components }, rare[index % 60] ?? 'active');
  }
}
