import { tellApprovalNews } from '../audience/approvals/ask.ts';
import { forgetFormerContacts } from '../audience/approvals/forget.ts';
import { forgetDeletedPagers, forgetFormerAccounts } from '../audience/destinations/pagers.ts';
import { sendDueBundles } from '../audience/digests/floods.ts';
import { sendDueDigests } from '../audience/digests/send.ts';
import { reopenBatches, sendDueBatches } from '../audience/inbox/batches.ts';
import { pruneNotifications } from '../audience/inbox/inbox.ts';
import { forgetStaleDevices } from '../audience/paging/devices.ts';
import { fallBackToDefault } from '../audience/routes/fall-back.ts';
import { fireWaitingRoutes } from '../audience/routes/waits.ts';
import { forgetSparedAddresses } from '../audience/subscribers/leave.ts';
import { purgeSignUps } from '../audience/subscribers/purge.ts';
import { answerForm } from '../audience/subscribers/requests.ts';
import { foldSubscriberCounts } from '../audience/subscribers/segments.ts';
import { recordUndelivered } from '../audience/subscribers/sms/callbacks.ts';
import { suppressRepeatedFailures } from '../audience/subscribers/sms/repeated-failures.ts';
import { forgetOldCounts } from '../audience/subscribers/throttles.ts';
import { checkWebhookHealth } from '../audience/subscribers/endpoints/health.ts';
import { pruneUploads } from '../brand/store.ts';
import { eraseDeletedProjects } from '../dependents/erase-projects.ts';
import { applySending } from '../ledger/control.ts';
import { foldCounts, pruneHistory } from '../ledger/prune.ts';
import { passOverImport } from '../lists/import/pass.ts';
import { purgeImports } from '../lists/import/uploads.ts';
import { releaseHeldAlerts } from '../monitoring/alarms/alarm.ts';
import { endExpiredOverrides } from '../monitoring/alarms/overrides.ts';
import { flagStaleAlerts, pruneAlertGroups } from '../monitoring/alerts/stale.ts';
import { startDueChecks } from '../monitoring/checks/schedule.ts';
import { rollUpResults } from '../monitoring/history/roll-up.ts';
import { copyShownTimes } from '../monitoring/history/shown.ts';
import { recountWindows } from '../monitoring/monitors/sweeps.ts';
import { importFromStatuspage, purgeStatuspageImports } from '../moving/imports.ts';
import { mailSignInLink } from '../page/access/mailed-link.ts';
import { recheckViewers } from '../page/access/recheck.ts';
import { pruneViewers } from '../page/access/viewers.ts';
import { prunePageChanges } from '../page/editions/changes.ts';
import type { QueuedJobs, Timer } from '../platform/jobs.ts';
import { pruneProposals } from '../proposals/store.ts';
import { planCrowd, planTeam } from '../sending/plan.ts';
import { foldDailyCounts } from '../statistics/daily-counts.ts';
import { forgetEngagement } from '../statistics/engagement.ts';
import { removeInactive } from '../statistics/inactive.ts';
import { tellSettledComponents } from '../status/component-publishing.ts';
import { pruneDeployments } from '../status/deployments.ts';
import { notePromisesRunOut } from '../status/incidents/promises.ts';
import { releaseDueIncidents } from '../status/incidents/release.ts';
import { remindOfUpdates } from '../status/incidents/reminders.ts';
import { advanceMaintenance } from '../status/maintenance/timers.ts';
import { publishDueReports } from '../status/reports/schedule.ts';
import { announceDueWindows } from '../status/series/announce.ts';

const queued: QueuedJobs = {
  planTeam: { run: planTeam },
  planCrowd: { run: planCrowd },
  applySending: { run: applySending },
  advanceMaintenance: { run: advanceMaintenance, cron: '* * * * *' },
  tellApprovalNews: { run: tellApprovalNews, cron: '* * * * *' },
  releaseDueIncidents: { run: releaseDueIncidents, cron: '* * * * *' },
  fireWaitingRoutes: { run: fireWaitingRoutes, cron: '* * * * *' },
  remindOfUpdates: { run: remindOfUpdates, cron: '* * * * *' },
  notePromisesRunOut: { run: notePromisesRunOut, cron: '* * * * *' },
  tellSettledComponents: { run: tellSettledComponents, cron: '* * * * *' },
  releaseHeldAlerts: { run: releaseHeldAlerts, cron: '* * * * *' },
  startDueChecks: { run: startDueChecks, cron: '* * * * *' },
  sendDueBatches: { run: sendDueBatches, cron: '* * * * *' },
  reopenBatches: { run: reopenBatches },
  sendDueBundles: { run: sendDueBundles, cron: '* * * * *' },
  answerForm: { run: answerForm },
  mailSignInLink: { run: mailSignInLink },
  forgetSparedAddresses: { run: forgetSparedAddresses },
  recordUndeliveredSms: { run: recordUndelivered },
  passOverImport: { run: passOverImport },
  importFromStatuspage: { run: importFromStatuspage },
  forgetEngagement: { run: forgetEngagement, cron: '22 * * * *' },
  removeInactive: { run: removeInactive },
  eraseDeletedProjects: { run: eraseDeletedProjects, cron: '37 * * * *' },
};

const timers: Record<string, Timer> = {
  announceDueWindows: { run: announceDueWindows, cron: '* * * * *' },
  fallBackToDefault: { run: fallBackToDefault, cron: '* * * * *' },
  flagStaleAlerts: { run: flagStaleAlerts, cron: '* * * * *' },
  recountWindows: { run: recountWindows, cron: '* * * * *' },
  endExpiredOverrides: { run: endExpiredOverrides, cron: '* * * * *' },
  copyShownTimes: { run: copyShownTimes, cron: '*/5 * * * *' },
  sendDueDigests: { run: sendDueDigests, cron: '*/5 * * * *' },
  // Every zone's hours begin on a quarter of an hour.
  publishDueReports: { run: publishDueReports, cron: '*/15 * * * *' },
  pruneHistory: { run: pruneHistory, cron: '17 * * * *' },
  forgetDeletedPagers: { run: forgetDeletedPagers, cron: '23 * * * *' },
  forgetFormerAccounts: { run: forgetFormerAccounts, cron: '23 * * * *' },
  forgetStaleDevices: { run: forgetStaleDevices, cron: '23 * * * *' },
  pruneNotifications: { run: pruneNotifications, cron: '23 * * * *' },
  purgeImports: { run: purgeImports, cron: '23 * * * *' },
  pruneViewers: { run: pruneViewers, cron: '23 * * * *' },
  recheckViewers: { run: recheckViewers, cron: '33 * * * *' },
  purgeStatuspageImports: { run: purgeStatuspageImports, cron: '23 * * * *' },
  foldSubscriberCounts: { run: foldSubscriberCounts, cron: '41 * * * *' },
  prunePageChanges: { run: prunePageChanges, cron: '41 * * * *' },
  pruneChecks: { run: rollUpResults, cron: '41 * * * *' },
  foldCounts: { run: foldCounts, cron: '47 * * * *' },
  foldDailyCounts: { run: foldDailyCounts, cron: '52 * * * *' },
  purgeSignUps: { run: purgeSignUps, cron: '10 3 * * *' },
  forgetFormerContacts: { run: forgetFormerContacts, cron: '12 3 * * *' },
  forgetOldCounts: { run: forgetOldCounts, cron: '15 3 * * *' },
  suppressRepeatedFailures: { run: suppressRepeatedFailures, cron: '17 3 * * *' },
  checkWebhookHealth: { run: checkWebhookHealth, cron: '20 3 * * *' },
  pruneAlertGroups: { run: pruneAlertGroups, cron: '23 3 * * *' },
  pruneUploads: { run: pruneUploads, cron: '26 3 * * *' },
  pruneProposals: { run: pruneProposals, cron: '27 3 * * *' },
  pruneDeployments: { run: pruneDeployments, cron: '29 3 * * *' },
};

/** All that a worker runs, by the names under which jobs are stored. */
export const jobs = { ...queued, ...timers };
