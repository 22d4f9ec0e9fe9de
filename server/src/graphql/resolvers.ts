import { routeSubject } from '../audience/routes/routing.ts';
import { brandSubject } from '../status/branding.ts';
import { AccountResolver } from './access/account-resolver.ts';
import { AuditEntryResolver, AuditResolver } from './access/audit-resolver.ts';
import { OneTimeCodesResolver } from './access/codes-resolver.ts';
import { AccountStateResolver, MembershipResolver } from './access/member-resolver.ts';
import { PersonalKeyResolver } from './access/personal-key-resolver.ts';
import { SignInPolicyResolver } from './access/policy-resolver.ts';
import { ProfileResolver } from './access/profile-resolver.ts';
import { ApiKeyResolver, ServiceAccountResolver } from './access/service-account-resolver.ts';
import { SessionResolver } from './access/session-resolver.ts';
import { HeldFailuresResolver } from './alerts/held-resolver.ts';
import { AlertGroupResolver, AlertSourceResolver, IncidentAlertResolver } from './alerts/source-resolver.ts';
import { ApprovalChangeResolver, MaintenanceApprovalsResolver } from './approvals/approval-resolver.ts';
import { BrandResolver } from './brand/brand-resolver.ts';
import { Brand } from './brand/brand.ts';
import { declaredField } from './config/declared-resolver.ts';
import { SampleResolver } from './config/sample-resolver.ts';
import {
  ComponentNotifications,
  ComponentNotificationsResolver,
} from './copies/component-notifications-resolver.ts';
import {
  CustomerGroup,
  CustomerGroupResolver,
  ProjectCustomersResolver,
} from './customers/group-resolver.ts';
import { onlyForField } from './customers/only-for.ts';
import { DependentsResolver } from './dependents/dependents-resolver.ts';
import { AnswerHookResolver } from './destinations/answer-hook-resolver.ts';
import { ChannelResolver } from './destinations/channel-resolver.ts';
import { Destination } from './destinations/destination.ts';
import { DestinationFields, DestinationResolver } from './destinations/destination-resolver.ts';
import { SlackResolver } from './destinations/slack-resolver.ts';
import { CustomEventResolver } from './events/custom-event-resolver.ts';
import { DiscussionResolver } from './inbox/discussion-resolver.ts';
import { InboxResolver } from './inbox/inbox-resolver.ts';
import { MailOptOutResolver } from './inbox/opt-out-resolver.ts';
import { MailPreferencesResolver } from './inbox/preferences-resolver.ts';
import { AudiencePreviewResolver } from './insight/preview-resolver.ts';
import { WarningResolver } from './insight/warning-resolver.ts';
import { WhyResolver } from './insight/why-resolver.ts';
import { WithoutAccessResolver } from './insight/without-access-resolver.ts';
import { ControlResolver } from './ledger/control-resolver.ts';
import { DeliveryResolver, LastDeliveryOfDestination } from './ledger/delivery-resolver.ts';
import { EventResolver, EventsOfProject } from './ledger/event-resolver.ts';
import { HealthResolver, LaneResolver } from './ledger/health-resolver.ts';
import { HeldResolver } from './ledger/held-resolver.ts';
import { HistoryResolver } from './ledger/history-resolver.ts';
import { MailboxResolver } from './ledger/mailbox-resolver.ts';
import { MessageOfDelivery, MessagesOfEvent } from './ledger/message-resolver.ts';
import { DeliveriesOfSubscriber, ListHealthResolver } from './lists/health-resolver.ts';
import { ImportResolver, SubscriberImportFields } from './lists/import-resolver.ts';
import { MailResolver } from './mail/mail-resolver.ts';
import { MaintenanceChangeResolver } from './maintenance/change-resolver.ts';
import { Maintenance } from './maintenance/maintenance.ts';
import { MaintenanceResolver, ProjectMaintenanceResolver } from './maintenance/read-resolver.ts';
import { MaintenanceSeries } from './maintenance/series.ts';
import { SeriesChangeResolver } from './maintenance/series-change-resolver.ts';
import {
  MaintenanceInSeriesResolver,
  ProjectSeriesResolver,
  SeriesResolver,
} from './maintenance/series-read-resolver.ts';
import { PreviewResolver } from './messages/preview-resolver.ts';
import { TemplateResolver } from './messages/template-resolver.ts';
import { IncidentModelResolver, ProjectModelResolver } from './model/model-resolver.ts';
import { MonitorChangeResolver } from './monitors/change-resolver.ts';
import { CheckResolver } from './monitors/check-resolver.ts';
import { DeploymentResolver, IncidentDeploymentsResolver } from './monitors/deployment-resolver.ts';
import { MonitorCheckResolver, MonitorResolver, ProjectMonitorsResolver } from './monitors/read-resolver.ts';
import { Monitor } from './monitors/monitor.ts';
import { ResponseTimeResolver } from './monitors/response-time-resolver.ts';
import { HostedPageResolver } from './page/hosted-page-resolver.ts';
import { ProjectDeletionResolver } from './projects/deletion-resolver.ts';
import { StatuspageImportResolver } from './moving/import-resolver.ts';
import { PageAccessResolver } from './page/access-resolver.ts';
import { MirrorResolver } from './page/mirror-resolver.ts';
import { PageViewerResolver, ProjectViewersResolver } from './page/viewer-resolver.ts';
import { Project } from './projects/project.ts';
import { ProjectResolver } from './projects/project-resolver.ts';
import { ProposalChangeResolver } from './proposals/change-resolver.ts';
import { ProjectProposalsResolver, ProposalResolver } from './proposals/read-resolver.ts';
import { ReportChangeResolver } from './reports/change-resolver.ts';
import {
  CoveredTimeResolver,
  ProjectReportsResolver,
  ReportFiguresResolver,
  ReportResolver,
} from './reports/read-resolver.ts';
import { GroupUptimeResolver, ProjectUptimeResolver, UptimeResolver } from './reports/uptime-resolver.ts';
import {
  IncidentRetractionResolver,
  RetractionResolver,
  UpdateRetractionResolver,
} from './retraction/retraction-resolver.ts';
import { Route } from './routes/route.ts';
import { PagingResolver } from './paging/paging-resolver.ts';
import { RouteWaitResolver } from './routes/wait-resolver.ts';
import { DestinationRoutes, RouteFields, RouteResolver } from './routes/route-resolver.ts';
import { LeftOutResolver, RouteTestResolver } from './routes/tester-resolver.ts';
import { StatisticsResolver } from './statistics/statistics-resolver.ts';
import { InactiveSubscriberResolver, TrackingResolver } from './statistics/tracking-resolver.ts';
import { Component, ComponentGroup } from './status/component.ts';
import { ComponentResolver } from './status/component-resolver.ts';
import { DraftResolver } from './status/draft-resolver.ts';
import { GroupResolver } from './status/group-resolver.ts';
import { ImpactResolver } from './status/impact-resolver.ts';
import { Incident } from './status/incident.ts';
import { OwnHistoryResolver } from './status/own-history-resolver.ts';
import { IncidentMutations } from './status/incident-mutations.ts';
import { IncidentResolver, IncidentUpdateResolver } from './status/incident-resolver.ts';
import { PostmortemDraftResolver } from './status/postmortem-draft-resolver.ts';
import {
  IncidentRevisionsResolver,
  MaintenanceRevisionsResolver,
  RevisionResolver,
} from './revisions/revision-resolver.ts';
import { ProjectStatusResolver } from './status/project-status-resolver.ts';
import { PushResolver } from './subscribers/push-resolver.ts';
import { SubscriberInviteResolver } from './subscribers/invite-resolver.ts';
import { SignUpResolver } from './subscribers/sign-up-resolver.ts';
import { SmsResolver } from './subscribers/sms-resolver.ts';
import { LastDeliveryOfSubscriber, SubscriberFields } from './subscribers/subscriber-fields.ts';
import { SubscriberResolver } from './subscribers/subscriber-resolver.ts';
import { InvitationResolver, InvitationStateResolver } from './team/invitation-resolver.ts';
import { SignOnRule, SignOnRuleResolver } from './team/sign-on-rule-resolver.ts';

/** Everything that `/graphql` serves. */
export const resolvers = [
  AccountResolver,
  AccountStateResolver,
  AlertGroupResolver,
  AlertSourceResolver,
  ApiKeyResolver,
  AudiencePreviewResolver,
  AuditEntryResolver,
  AuditResolver,
  BrandResolver,
  ChannelResolver,
  ComponentNotificationsResolver,
  ComponentResolver,
  ControlResolver,
  CoveredTimeResolver,
  CustomEventResolver,
  CustomerGroupResolver,
  ProjectCustomersResolver,
  DeliveriesOfSubscriber,
  DeliveryResolver,
  DependentsResolver,
  DeploymentResolver,
  DestinationFields,
  AnswerHookResolver,
  DestinationResolver,
  DestinationRoutes,
  DiscussionResolver,
  DraftResolver,
  EventResolver,
  EventsOfProject,
  GroupResolver,
  GroupUptimeResolver,
  HealthResolver,
  HeldFailuresResolver,
  HeldResolver,
  HistoryResolver,
  HostedPageResolver,
  ImpactResolver,
  OwnHistoryResolver,
  ImportResolver,
  InactiveSubscriberResolver,
  InboxResolver,
  IncidentAlertResolver,
  IncidentDeploymentsResolver,
  IncidentMutations,
  IncidentRetractionResolver,
  IncidentModelResolver,
  IncidentResolver,
  IncidentRevisionsResolver,
  IncidentUpdateResolver,
  InvitationResolver,
  InvitationStateResolver,
  LaneResolver,
  LastDeliveryOfDestination,
  LastDeliveryOfSubscriber,
  LeftOutResolver,
  ListHealthResolver,
  MailOptOutResolver,
  MailPreferencesResolver,
  MailResolver,
  MailboxResolver,
  MaintenanceApprovalsResolver,
  ApprovalChangeResolver,
  MaintenanceChangeResolver,
  MaintenanceInSeriesResolver,
  MaintenanceResolver,
  MaintenanceRevisionsResolver,
  PostmortemDraftResolver,
  RevisionResolver,
  MembershipResolver,
  MessageOfDelivery,
  MessagesOfEvent,
  CheckResolver,
  MonitorChangeResolver,
  MonitorCheckResolver,
  MirrorResolver,
  PageAccessResolver,
  PersonalKeyResolver,
  PageViewerResolver,
  ProjectViewersResolver,
  StatuspageImportResolver,
  MonitorResolver,
  OneTimeCodesResolver,
  PreviewResolver,
  ProfileResolver,
  ProjectDeletionResolver,
  ProjectMaintenanceResolver,
  ProjectSeriesResolver,
  SeriesChangeResolver,
  SeriesResolver,
  ProjectMonitorsResolver,
  ProjectReportsResolver,
  ProjectModelResolver,
  ProjectResolver,
  ProjectStatusResolver,
  ProjectUptimeResolver,
  PushResolver,
  ReportChangeResolver,
  ReportFiguresResolver,
  ReportResolver,
  RouteFields,
  RetractionResolver,
  ResponseTimeResolver,
  RouteResolver,
  RouteTestResolver,
  ProjectProposalsResolver,
  ProposalChangeResolver,
  ProposalResolver,
  RouteWaitResolver,
  PagingResolver,
  SampleResolver,
  ServiceAccountResolver,
  SessionResolver,
  SignInPolicyResolver,
  SignOnRuleResolver,
  SignUpResolver,
  SubscriberInviteResolver,
  SlackResolver,
  SmsResolver,
  StatisticsResolver,
  SubscriberFields,
  SubscriberImportFields,
  SubscriberResolver,
  TemplateResolver,
  TrackingResolver,
  UpdateRetractionResolver,
  UptimeResolver,
  WarningResolver,
  WhyResolver,
  WithoutAccessResolver,
  ...[Project, Component, ComponentGroup, ComponentNotifications, Destination].map((type) =>
    declaredField(type),
  ),
  declaredField(Brand, ({ id }) => brandSubject(id)),
  declaredField(MaintenanceSeries),
  declaredField(CustomerGroup),
  declaredField(Monitor),
  declaredField(SignOnRule),
  ...[Component, Incident, Maintenance, MaintenanceSeries].map(onlyForField),
  declaredField(Route, routeSubject),
] as const;
