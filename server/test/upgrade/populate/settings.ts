import { applyConfig } from '../../../src/config/apply.ts';
import { upload } from '../../brand/pictures.ts';
import { load } from '../../config/files.ts';
import type { Installation } from './installation.ts';

/** What an admin sets up once. */
export async function addSettings(world: Installation) {
  const { set } = world;
  await set('projectUpdate', { useModel: true, reminderMinutes: 45 });
  await set('componentGroupCreate', { key: 'core', name: 'Core' });
  await set('componentUpdate', { component: 'db', group: 'core' });
  await set('componentSetNotifications', { component: 'api', extraAddress: 'api-team@example.com' });
  await set('componentCreate', { key: 'search', name: 'Search' });
  await set('componentArchive', { component: 'search' });
  await set('componentRestore', { component: 'search' });

  await set('hostnameSet', { hostname: 'former.example.com' });
  await set('hostnameSet', { hostname: 'status.example.com' });
  const logo = await upload(world, 'teal', 'logo');
  await set('brandUpdate', { logo: logo.name, accent: '#0f766e', footer: 'Run by the platform team.' });

  await set('bounceHooksReplace', {});
  await set('trackingSet', { tracking: true });
  await set('messageSwitchUpdate', { eventType: 'incident.updated', medium: 'SMS', on: false });
  const template = { eventType: 'incident.opened', medium: 'SMS', language: 'en' };
  await set('templateSave', { ...template, title: '{{ incident.title }}', body: '' });
  await set('incidentDraftSave', { name: 'Database failover', title: 'The database is failing over' });
  await set('uptimeTargetSet', { component: 'api', target: 99.9 });
  await set('reportScheduleSet', { cadence: 'MONTHLY' });

  const toml = '[projects.declared]\nname = "Declared"\n[projects.declared.components.api]\nname = "API"';
  await applyConfig(world.services, await load(toml));
}
