/**
 * Who may use each query, mutation and subscription, and each field of `Project`. every-field.test.ts
 * fails for a field that is missing here, and for one that does not keep to its rule.
 *
 * - `anyone`: needs no credentials.
 * - `caller`: any member or key, whatever its project.
 * - `member`: any member, and no service account.
 * - `viewer`, `responder`, `admin`: that role or a higher one, in the object's project.
 * - `viewerInPerson`, `responderInPerson`: the same, but no service account.
 * - `anyAdmin`: a member who is an admin of some project.
 * - `owner`: the owner and the admin key.
 * - `secret`: as `admin`, but no read-only key, since it gives out working links.
 *
 * A read-only key is refused every mutation, whatever its rule. A personal key counts as its member, but for what
 * personal-keys.test.ts lists.
 */
export const rules = {
  anyone: `
    Query.invitation Query.me Query.passwordResetByMail Query.setupNeeded
    Mutation.firstAdminCreate Mutation.invitationAccept Mutation.passwordReset Mutation.passwordResetRequest
    Query.signInPolicy Mutation.signIn Mutation.signInByLink Mutation.signOut`,

  caller: `Query.channels Query.projects Query.workers`,

  member: `
    Mutation.mailPreferencesUpdate Mutation.notificationsMarkRead Subscription.unreadNotifications
    Query.account Mutation.sessionEnd Mutation.sessionsEndOthers Mutation.recoveryCodesReplace
    Mutation.oneTimeCodesDisable Mutation.oneTimeCodesEnable Mutation.oneTimeCodesPropose
    Query.personalKeys Mutation.personalKeyCreate Mutation.personalKeyRevoke
    Mutation.passwordChange Mutation.profileUpdate`,

  anyAdmin: `Mutation.projectCreate Mutation.sampleProjectCreate`,

  viewer: `
    Query.event Query.project Subscription.deliveryProgress
    Project.heldFailures Query.delivery Project.sendDelaySeconds
    Project.archivedComponents Project.recentUptime
    Project.brand Project.customerGroups
    Project.maintenanceSeries Project.recurrencePreview Project.repeatingMaintenance
    Project.alertGroups Project.componentGroups Project.components Project.createdAt Project.currentMaintenance
    Project.customEventTypes Project.declared Project.deliveries Project.deployments Project.destinations Project.events
    Project.flapMinutes Project.heldMessages Project.holdMinutes Project.hostedPageUrl Project.hostname Project.id Project.incident
    Project.incidentDrafts Project.incidents Project.lanes Project.language Project.maintenance Project.members
    Project.messageTypes Project.monitor Project.monitors Project.name Project.notation Project.pastMaintenance
    Project.rehearsal Project.reminderMinutes Project.report Project.reportPreview Project.reportSchedule Project.reports Project.role
    Project.routableEventTypes Project.routeTest Project.routes Project.slug Project.statusPageUrl
    Project.subscriberCount Project.timeZone Project.url Project.warnings Project.widgetUrl
    Project.mirrorUrl
    Project.pageAccess
    Project.proposal Project.proposals Project.waitingProposalCount
    Project.model Project.useModel
    Query.template Project.alertSources Project.statistics Project.tracking`,

  viewerInPerson: `
    Project.myPaging Mutation.pagingBrowserAdd Mutation.pagingDeviceRemove Mutation.pagingDeviceTest
    Mutation.pagingPhoneAdd Mutation.pagingPhoneConfirm
    Mutation.incidentWatch Mutation.mailOptOutClear`,

  responder: `
    Query.audiencePreview Mutation.deliveriesResend Mutation.deliveryResend Mutation.eventResendRemaining
    Mutation.componentSetStatus Mutation.componentsSetStatus Mutation.customEventPublish Mutation.deploymentRecord
    Mutation.incidentAcknowledge Mutation.incidentDraftDelete Mutation.incidentDraftSave Mutation.incidentEdit
    Mutation.incidentEditUpdate Mutation.incidentOpen Mutation.incidentPublish Mutation.incidentPublishPostmortem
    Mutation.incidentAssign Mutation.incidentComment Mutation.incidentSendNow Mutation.incidentUpdate
    Mutation.maintenanceCancel Mutation.maintenanceComplete Mutation.maintenanceSchedule Mutation.maintenanceStart
    Mutation.maintenanceUpdate Mutation.incidentRetract Mutation.incidentRetractUpdate Mutation.maintenanceRetract
    Mutation.eventCancel Mutation.eventPause Mutation.eventResume
    Mutation.incidentEditUpdateTime Mutation.componentEditStatusPeriod
    Mutation.maintenanceDuplicate Mutation.maintenanceSeriesCreate Mutation.maintenanceSeriesEnd
    Mutation.maintenanceSeriesMove Mutation.maintenanceSeriesSkip Mutation.maintenanceSeriesUnskip
    Mutation.maintenanceSeriesUpdate
    Mutation.maintenanceAskApproval Mutation.maintenanceWithdrawApproval Mutation.proposalWithdraw
    Mutation.incidentDraftWithModel
    Mutation.incidentSavePostmortemDraft Mutation.maintenanceEdit Mutation.maintenanceEditUpdate
    Mutation.monitorOverrideClear Mutation.monitorOverrideSet Mutation.monitorReport`,

  responderInPerson: `Mutation.proposalApprove Mutation.proposalEdit Mutation.proposalReject`,

  admin: `
    Project.subscribersWithoutAccess
    Mutation.modelTest
    Query.templatePreview Query.why
    Query.brandPreview Mutation.brandUpdate
    Project.inactiveSubscriberCount Project.inactiveSubscribers Mutation.inactiveSubscribersRemove Mutation.trackingSet
    Project.auditLog Project.failingWebhooks Project.invitations Project.listHealth Project.mail
    Project.push Project.serviceAccounts Project.signUp Project.slack Project.slackChannels Project.sms
    Project.dependents
    Project.pageSeenBy Mutation.customerGroupCreate Mutation.customerGroupDelete Mutation.customerGroupUpdate
    Project.subscriberImport Project.subscriberImports Project.subscribers
    Mutation.alertSourceCreate Mutation.alertSourceDelete Mutation.alertSourceRotate Mutation.alertSourceUpdate
    Mutation.apiKeyCreate Mutation.apiKeyRevoke Mutation.serviceAccountCreate Mutation.serviceAccountDelete
    Mutation.componentArchive Mutation.componentRestore
    Mutation.componentCreate Mutation.componentDelete Mutation.componentGroupCreate Mutation.componentGroupDelete
    Mutation.componentGroupUpdate Mutation.componentSetNotifications Mutation.componentUpdate Mutation.componentsReorder
    Mutation.customEventTypeDeclare Mutation.customEventTypeDelete
    Mutation.incidentRestore Mutation.incidentRestoreUpdate Mutation.maintenanceRestore
    Mutation.heldMessagesCancel Mutation.heldMessagesRelease
    Mutation.destinationCreate Mutation.destinationDelete Mutation.destinationRotateSecret Mutation.destinationTest
    Mutation.destinationUpdate Mutation.routeCreate Mutation.routeDelete Mutation.routeUpdate
    Mutation.slackConnect Mutation.slackDisconnect Mutation.slackInstall
    Project.mirror Project.mirrorFolder Mutation.mirrorRemove Mutation.mirrorSet
    Project.stillPublicOn Project.viewerRules Project.viewers Mutation.pageAccessSet Mutation.viewerErase Mutation.feedTokenRevoke
    Project.statuspageImport Mutation.statuspageImportStart Mutation.statuspageImportStop
    Mutation.hostnameSet Mutation.projectSetRehearsal Mutation.projectUpdate Mutation.signUpUpdate
    Mutation.bounceHooksReplace Mutation.mailSetupUpdate Mutation.mailTest Mutation.pushSetupDelete
    Mutation.pushSetupUpdate Mutation.smsAccountUpdate Mutation.smsTest
    Mutation.invitationRevoke Mutation.memberDeactivate Mutation.memberInvite Mutation.memberReactivate
    Mutation.memberRemove Mutation.memberSetRole
    Project.signOnRules Mutation.signOnRuleCreate Mutation.signOnRuleDelete
    Mutation.messageSwitchUpdate Mutation.templateReset Mutation.templateSave
    Mutation.monitorCheckNow Mutation.monitorHeartbeatRotate
    Mutation.monitorCreate Mutation.monitorDelete Mutation.monitorUpdate
    Mutation.reportPublish Mutation.reportReissue Mutation.reportScheduleSet Mutation.uptimeTargetSet
    Mutation.subscriberImportCheck Mutation.subscriberImportDiscard Mutation.subscriberImportStart
    Mutation.subscriberReactivate Mutation.subscriberRemove Mutation.subscriberUnsubscribe Mutation.subscriberUpdate
    Mutation.subscriberInvite Mutation.subscribersAct Mutation.subscribersAdd Mutation.subscribersImport`,

  owner: `Mutation.machineForget Mutation.projectDelete Mutation.signInPolicySet`,

  secret: `Project.bounceHooks Project.mailbox`,
};

export type Rule = keyof typeof rules;

export const declared = Object.entries(rules).flatMap(([rule, names]) =>
  (names.match(/\S+/g) ?? []).map((name) => ({ name, rule: rule as Rule })),
);
