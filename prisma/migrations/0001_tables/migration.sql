-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('VIEWER', 'RESPONDER', 'ADMIN');

-- CreateEnum
CREATE TYPE "ActorKind" AS ENUM ('MEMBER', 'SERVICE_ACCOUNT', 'ADMIN_KEY', 'COMMAND');

-- CreateEnum
CREATE TYPE "AlertSourceKind" AS ENUM ('ALERTMANAGER', 'GRAFANA', 'UPTIME_KUMA');

-- CreateEnum
CREATE TYPE "Hold" AS ENUM ('COOLDOWN', 'MAINTENANCE');

-- CreateEnum
CREATE TYPE "Suppression" AS ENUM ('GONE', 'COMPLAINT', 'OPT_OUT');

-- CreateEnum
CREATE TYPE "DeliveryReason" AS ENUM ('SUBSCRIBER', 'ROUTE', 'MEMBER', 'COPY', 'PERSONAL');

-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('PENDING', 'DEFERRED', 'SENT', 'CAPTURED', 'FAILED', 'SKIPPED');

-- CreateEnum
CREATE TYPE "Reach" AS ENUM ('EVERYONE', 'TEAM', 'SUBSCRIBERS', 'PERSON');

-- CreateEnum
CREATE TYPE "Sending" AS ENUM ('RUNNING', 'PAUSED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "NotificationKind" AS ENUM ('ASSIGNED', 'MENTIONED', 'COMMENT', 'WATCHED', 'STATUS', 'TROUBLE');

-- CreateEnum
CREATE TYPE "Mailing" AS ENUM ('IMMEDIATE', 'DIGEST', 'OFF', 'PAUSED', 'OWN_CHANGE', 'NOT_CONCERNED', 'MAIL_CLOSED', 'SWITCHED_OFF', 'MUTED');

-- CreateEnum
CREATE TYPE "Pace" AS ENUM ('IMMEDIATE', 'DIGEST', 'OFF');

-- CreateEnum
CREATE TYPE "ImportState" AS ENUM ('UPLOADING', 'CHECKING', 'CHECKED', 'IMPORTING', 'DONE', 'FAILED');

-- CreateEnum
CREATE TYPE "MaintenanceStatus" AS ENUM ('SCHEDULED', 'IN_PROGRESS', 'COMPLETED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "MaintenanceNotice" AS ENUM ('ANNOUNCEMENT', 'REMINDER', 'START', 'COMPLETION');

-- CreateEnum
CREATE TYPE "MonitorHealth" AS ENUM ('UNKNOWN', 'PASSING', 'FAILING');

-- CreateEnum
CREATE TYPE "CheckOutcome" AS ENUM ('PASSING', 'FAILING', 'ERROR', 'NO_DATA');

-- CreateEnum
CREATE TYPE "Measure" AS ENUM ('VALUE', 'COUNT', 'MEAN', 'P75');

-- CreateEnum
CREATE TYPE "FailsWhen" AS ENUM ('ABOVE', 'BELOW');

-- CreateEnum
CREATE TYPE "Notation" AS ENUM ('WORDS', 'SEV', 'P');

-- CreateEnum
CREATE TYPE "MailAudience" AS ENUM ('NONE', 'USERS', 'USERS_PUBLIC');

-- CreateEnum
CREATE TYPE "ReportCadence" AS ENUM ('WEEKLY', 'MONTHLY');

-- CreateEnum
CREATE TYPE "DailyMeasure" AS ENUM ('SENT', 'FAILED', 'CAPTURED', 'GAINED', 'LOST', 'UNSUBSCRIBED', 'TRACKED', 'OPENED', 'CLICKED');

-- CreateEnum
CREATE TYPE "Severity" AS ENUM ('CRITICAL', 'MAJOR', 'MINOR', 'INFO');

-- CreateEnum
CREATE TYPE "ComponentStatus" AS ENUM ('OPERATIONAL', 'DEGRADED_PERFORMANCE', 'PARTIAL_OUTAGE', 'MAJOR_OUTAGE', 'UNDER_MAINTENANCE');

-- CreateEnum
CREATE TYPE "IncidentStatus" AS ENUM ('INVESTIGATING', 'IDENTIFIED', 'MONITORING', 'RESOLVED');

-- CreateEnum
CREATE TYPE "Tier" AS ENUM ('INTERRUPT', 'DIGEST');

-- CreateEnum
CREATE TYPE "Topic" AS ENUM ('OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE', 'COMPONENTS', 'REPORTS');

-- CreateEnum
CREATE TYPE "SubscriberState" AS ENUM ('UNCONFIRMED', 'ACTIVE', 'UNSUBSCRIBED');

-- CreateEnum
CREATE TYPE "SubscriberSource" AS ENUM ('ADMIN', 'IMPORT', 'SIGN_UP');

-- CreateEnum
CREATE TYPE "DropReason" AS ENUM ('IP', 'ADDRESS', 'SHARED', 'HONEYPOT');

-- CreateTable
CREATE TABLE "Member" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "owner" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deactivatedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Member_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "projectId" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "role" "Role" NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("projectId","memberId")
);

-- CreateTable
CREATE TABLE "Session" (
    "tokenHash" BYTEA NOT NULL,
    "memberId" UUID NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "inviterId" UUID,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ServiceAccount" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "readOnly" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ServiceAccount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApiKey" (
    "id" UUID NOT NULL,
    "accountId" UUID NOT NULL,
    "tokenHash" BYTEA NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" BIGSERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "actorKind" "ActorKind" NOT NULL,
    "actorId" UUID,
    "actorName" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT,
    "details" JSONB NOT NULL,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "subject" BYTEA NOT NULL,
    "tries" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("subject")
);

-- CreateTable
CREATE TABLE "AlertSource" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "kind" "AlertSourceKind" NOT NULL,
    "secretHash" BYTEA NOT NULL,
    "publish" BOOLEAN NOT NULL DEFAULT false,
    "cooldownMinutes" INTEGER NOT NULL DEFAULT 60,
    "staleMinutes" INTEGER NOT NULL,
    "defaultSeverity" "Severity" NOT NULL DEFAULT 'MAJOR',
    "severityLabels" TEXT[] DEFAULT ARRAY['severity', 'priority']::TEXT[],
    "componentLabels" TEXT[] DEFAULT ARRAY['component', 'service']::TEXT[],
    "environmentLabels" TEXT[] DEFAULT ARRAY['environment', 'env']::TEXT[],
    "lastReceivedAt" TIMESTAMPTZ(3),

    CONSTRAINT "AlertSource_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AlertGroup" (
    "id" UUID NOT NULL,
    "sourceId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "alerts" JSONB NOT NULL,
    "firingCount" INTEGER NOT NULL,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL,
    "staleSince" TIMESTAMPTZ(3),

    CONSTRAINT "AlertGroup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Alarm" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "monitorId" UUID,
    "sourceId" UUID,
    "finding" JSONB,
    "incidentId" UUID,
    "filed" BOOLEAN NOT NULL DEFAULT false,
    "toldSeverity" "Severity",
    "toldOf" UUID[] DEFAULT ARRAY[]::UUID[],
    "cooldownFrom" TIMESTAMPTZ(3),
    "hold" "Hold",
    "heldUntil" TIMESTAMPTZ(3),

    CONSTRAINT "Alarm_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Recipient" (
    "id" SERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "address" TEXT,
    "fingerprint" BYTEA NOT NULL,
    "laneId" INTEGER NOT NULL,
    "suppression" "Suppression",
    "suppressedAt" TIMESTAMPTZ(3),
    "reactivatedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Recipient_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Provider" (
    "projectId" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "settings" TEXT,

    CONSTRAINT "Provider_pkey" PRIMARY KEY ("projectId","channel")
);

-- CreateTable
CREATE TABLE "Delivery" (
    "id" BIGSERIAL NOT NULL,
    "eventId" UUID NOT NULL,
    "threadId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "recipientId" INTEGER NOT NULL,
    "laneId" INTEGER NOT NULL,
    "reason" "DeliveryReason" NOT NULL,
    "grounds" JSONB,
    "urgent" BOOLEAN NOT NULL,
    "replaceable" BOOLEAN NOT NULL,
    "state" "DeliveryState" NOT NULL DEFAULT 'PENDING',
    "queuedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "waitNamed" BOOLEAN NOT NULL DEFAULT false,
    "claim" UUID,
    "leasedUntil" TIMESTAMPTZ(3),
    "tries" SMALLINT NOT NULL DEFAULT 0,
    "cause" TEXT,
    "reference" TEXT,

    CONSTRAINT "Delivery_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "id" BIGSERIAL NOT NULL,
    "deliveryId" BIGINT NOT NULL,
    "outcome" TEXT NOT NULL,
    "detail" TEXT,
    "durationMs" INTEGER NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("deliveryId","id")
);

-- CreateTable
CREATE TABLE "DeliveryCount" (
    "eventId" UUID NOT NULL,
    "laneId" INTEGER NOT NULL,
    "state" "DeliveryState" NOT NULL,
    "writer" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,
    "firstAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DeliveryCount_pkey" PRIMARY KEY ("eventId","laneId","state","writer")
);

-- CreateTable
CREATE TABLE "Lane" (
    "id" SERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "pausedAt" TIMESTAMPTZ(3),
    "pauseCause" TEXT,
    "nextProbeAt" TIMESTAMPTZ(3),

    CONSTRAINT "Lane_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "account" TEXT NOT NULL,
    "freeAt" TIMESTAMPTZ(6) NOT NULL,

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("account")
);

-- CreateTable
CREATE TABLE "Rendering" (
    "eventId" UUID NOT NULL,
    "variant" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "Rendering_pkey" PRIMARY KEY ("eventId","variant")
);

-- CreateTable
CREATE TABLE "CapturedMessage" (
    "id" SERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "messageId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT,
    "capturedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CapturedMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Deployment" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT,
    "environment" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Deployment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "threadId" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "severity" "Severity",
    "scope" UUID[],
    "teamView" JSONB NOT NULL,
    "publicView" JSONB,
    "reach" "Reach" NOT NULL DEFAULT 'EVERYONE',
    "actorId" UUID,
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "idempotencyKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "muted" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "switchedOff" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "mailAudience" "MailAudience" NOT NULL DEFAULT 'USERS_PUBLIC',
    "sending" "Sending" NOT NULL DEFAULT 'RUNNING',
    "pruned" BOOLEAN NOT NULL DEFAULT false,
    "teamPlanned" BOOLEAN NOT NULL DEFAULT false,
    "crowdCursor" INTEGER NOT NULL DEFAULT 0,
    "plannedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CustomEventType" (
    "projectId" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "description" TEXT NOT NULL,

    CONSTRAINT "CustomEventType_pkey" PRIMARY KEY ("projectId","type")
);

-- CreateTable
CREATE TABLE "Hostname" (
    "name" TEXT NOT NULL,
    "projectId" UUID NOT NULL,

    CONSTRAINT "Hostname_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" UUID NOT NULL,
    "incidentId" UUID NOT NULL,
    "authorId" UUID,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Watcher" (
    "incidentId" UUID NOT NULL,
    "memberId" UUID NOT NULL,

    CONSTRAINT "Watcher_pkey" PRIMARY KEY ("incidentId","memberId")
);

-- CreateTable
CREATE TABLE "Notification" (
    "id" BIGSERIAL NOT NULL,
    "eventId" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "kind" "NotificationKind",
    "mailing" "Mailing" NOT NULL,
    "read" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Notification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailPreferences" (
    "memberId" UUID NOT NULL,
    "assigned" "Pace" NOT NULL,
    "mentioned" "Pace" NOT NULL,
    "comment" "Pace" NOT NULL,
    "watched" "Pace" NOT NULL,
    "status" "Pace" NOT NULL,
    "trouble" "Pace" NOT NULL,
    "batchMinutes" INTEGER NOT NULL,
    "digestHour" INTEGER NOT NULL,
    "timeZone" TEXT NOT NULL,
    "paused" BOOLEAN NOT NULL,

    CONSTRAINT "MailPreferences_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "BatchWindow" (
    "recipientId" INTEGER NOT NULL,
    "threadId" UUID NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "minutes" INTEGER NOT NULL,
    "waiting" BOOLEAN NOT NULL,

    CONSTRAINT "BatchWindow_pkey" PRIMARY KEY ("recipientId","threadId")
);

-- CreateTable
CREATE TABLE "LastDigest" (
    "recipientId" INTEGER NOT NULL,
    "reason" "DeliveryReason" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "LastDigest_pkey" PRIMARY KEY ("recipientId","reason")
);

-- CreateTable
CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "keyCheck" TEXT NOT NULL,

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SubscriberListing" (
    "id" INTEGER NOT NULL,
    "projectId" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "state" "SubscriberState" NOT NULL,
    "suppression" TEXT NOT NULL,

    CONSTRAINT "SubscriberListing_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SubscriberCount" (
    "projectId" UUID NOT NULL,
    "channel" TEXT NOT NULL,
    "state" "SubscriberState" NOT NULL,
    "suppression" TEXT NOT NULL,
    "writer" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "SubscriberCount_pkey" PRIMARY KEY ("projectId","channel","state","suppression","writer")
);

-- CreateTable
CREATE TABLE "ForeignListKey" (
    "projectId" UUID NOT NULL,
    "key" BYTEA NOT NULL,

    CONSTRAINT "ForeignListKey_pkey" PRIMARY KEY ("projectId","key")
);

-- CreateTable
CREATE TABLE "ForeignOptOut" (
    "projectId" UUID NOT NULL,
    "key" BYTEA NOT NULL,
    "hash" BYTEA NOT NULL,
    "standInId" INTEGER,

    CONSTRAINT "ForeignOptOut_pkey" PRIMARY KEY ("projectId","hash")
);

-- CreateTable
CREATE TABLE "SubscriberImport" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "fileName" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL DEFAULT 0,
    "state" "ImportState" NOT NULL DEFAULT 'UPLOADING',
    "choices" JSONB NOT NULL DEFAULT '{}',
    "pass" INTEGER NOT NULL DEFAULT 0,
    "rowsDone" INTEGER NOT NULL DEFAULT 0,
    "bytesDone" INTEGER NOT NULL DEFAULT 0,
    "tally" JSONB,
    "problem" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SubscriberImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportChunk" (
    "importId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "ImportChunk_pkey" PRIMARY KEY ("importId","position")
);

-- CreateTable
CREATE TABLE "ImportRefusal" (
    "importId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "line" INTEGER NOT NULL,
    "cause" TEXT NOT NULL,
    "cells" TEXT[],

    CONSTRAINT "ImportRefusal_pkey" PRIMARY KEY ("importId","position")
);

-- CreateTable
CREATE TABLE "ImportSighting" (
    "importId" UUID NOT NULL,
    "hash" BYTEA NOT NULL,

    CONSTRAINT "ImportSighting_pkey" PRIMARY KEY ("importId","hash")
);

-- CreateTable
CREATE TABLE "BounceHook" (
    "projectId" UUID NOT NULL,
    "generation" INTEGER NOT NULL,

    CONSTRAINT "BounceHook_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Maintenance" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "status" "MaintenanceStatus" NOT NULL,
    "impact" TEXT,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "timeZone" TEXT NOT NULL,
    "autoComplete" BOOLEAN NOT NULL DEFAULT true,
    "notices" "MaintenanceNotice"[],
    "scope" UUID[],
    "told" BOOLEAN NOT NULL DEFAULT false,
    "remindAt" TIMESTAMPTZ(3),
    "dueAt" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL DEFAULT 0,
    "idempotencyKey" TEXT,

    CONSTRAINT "Maintenance_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MaintainedComponent" (
    "maintenanceId" UUID NOT NULL,
    "componentId" UUID NOT NULL,

    CONSTRAINT "MaintainedComponent_pkey" PRIMARY KEY ("maintenanceId","componentId")
);

-- CreateTable
CREATE TABLE "MaintenanceUpdate" (
    "id" UUID NOT NULL,
    "maintenanceId" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "status" "MaintenanceStatus" NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MaintenanceUpdate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MessageSwitches" (
    "projectId" UUID NOT NULL,
    "eventType" TEXT NOT NULL,
    "off" TEXT[],

    CONSTRAINT "MessageSwitches_pkey" PRIMARY KEY ("projectId","eventType")
);

-- CreateTable
CREATE TABLE "MessageTemplate" (
    "projectId" UUID NOT NULL,
    "eventType" TEXT NOT NULL,
    "medium" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "MessageTemplate_pkey" PRIMARY KEY ("projectId","eventType","medium","language")
);

-- CreateTable
CREATE TABLE "Monitor" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "severity" "Severity" NOT NULL DEFAULT 'MAJOR',
    "componentId" UUID,
    "environment" TEXT,
    "threshold" DOUBLE PRECISION,
    "failsWhen" "FailsWhen" NOT NULL DEFAULT 'ABOVE',
    "measure" "Measure" NOT NULL DEFAULT 'VALUE',
    "windowMinutes" INTEGER,
    "failuresToOpen" INTEGER NOT NULL DEFAULT 1,
    "passesToResolve" INTEGER NOT NULL DEFAULT 1,
    "cooldownMinutes" INTEGER NOT NULL DEFAULT 60,
    "publish" BOOLEAN NOT NULL DEFAULT false,
    "digestUntil" TIMESTAMPTZ(3),
    "health" "MonitorHealth" NOT NULL DEFAULT 'UNKNOWN',
    "failuresInARow" INTEGER NOT NULL DEFAULT 0,
    "passesInARow" INTEGER NOT NULL DEFAULT 0,
    "judgedAt" TIMESTAMPTZ(3),
    "blind" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Monitor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MonitorCheck" (
    "id" BIGSERIAL NOT NULL,
    "monitorId" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "outcome" "CheckOutcome",
    "value" DOUBLE PRECISION,
    "measured" DOUBLE PRECISION,
    "message" TEXT,
    "late" BOOLEAN NOT NULL DEFAULT false,
    "idempotencyKey" TEXT,

    CONSTRAINT "MonitorCheck_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "statusPageUrl" TEXT,
    "language" TEXT NOT NULL DEFAULT 'en',
    "timeZone" TEXT NOT NULL DEFAULT 'UTC',
    "notation" "Notation" NOT NULL DEFAULT 'WORDS',
    "mailAudience" "MailAudience" NOT NULL DEFAULT 'USERS_PUBLIC',
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "holdMinutes" INTEGER NOT NULL DEFAULT 5,
    "flapMinutes" INTEGER NOT NULL DEFAULT 10,
    "tracking" BOOLEAN NOT NULL DEFAULT false,
    "lastIncident" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ReportSchedule" (
    "projectId" UUID NOT NULL,
    "cadence" "ReportCadence" NOT NULL,
    "internal" BOOLEAN NOT NULL,
    "nextPeriod" TEXT NOT NULL,

    CONSTRAINT "ReportSchedule_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "UptimeTarget" (
    "componentId" UUID NOT NULL,
    "percent" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "UptimeTarget_pkey" PRIMARY KEY ("componentId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "cadence" "ReportCadence",
    "internal" BOOLEAN NOT NULL,
    "figures" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Destination" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "recipientId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "settings" TEXT NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "eventTypes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "timeoutSeconds" INTEGER,
    "retrySchedule" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Destination_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Route" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "components" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "monitors" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "sources" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "severities" "Severity"[],
    "eventTypes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "environments" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "tiers" "Tier"[],
    "includeSummary" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "Route_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ComponentNotifications" (
    "componentId" UUID NOT NULL,
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "muted" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "extraAddress" TEXT,

    CONSTRAINT "ComponentNotifications_pkey" PRIMARY KEY ("componentId")
);

-- CreateTable
CREATE TABLE "LeftOutDestination" (
    "eventId" UUID NOT NULL,
    "destinationId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "why" TEXT NOT NULL,

    CONSTRAINT "LeftOutDestination_pkey" PRIMARY KEY ("eventId","destinationId")
);

-- CreateTable
CREATE TABLE "ListOptOut" (
    "recipientId" INTEGER NOT NULL,

    CONSTRAINT "ListOptOut_pkey" PRIMARY KEY ("recipientId")
);

-- CreateTable
CREATE TABLE "Declaration" (
    "path" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "digest" BYTEA NOT NULL,

    CONSTRAINT "Declaration_pkey" PRIMARY KEY ("path")
);

-- CreateTable
CREATE TABLE "DailyCount" (
    "projectId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "measure" "DailyMeasure" NOT NULL,
    "channel" TEXT NOT NULL,
    "writer" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "DailyCount_pkey" PRIMARY KEY ("projectId","day","measure","channel","writer")
);

-- CreateTable
CREATE TABLE "Engagement" (
    "id" INTEGER NOT NULL,
    "projectId" UUID NOT NULL,
    "firstMailedAt" TIMESTAMPTZ(3) NOT NULL,
    "lastMailedAt" TIMESTAMPTZ(3) NOT NULL,
    "lastActiveAt" TIMESTAMPTZ(3),

    CONSTRAINT "Engagement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Reading" (
    "subscriberId" INTEGER NOT NULL,
    "eventId" UUID NOT NULL,
    "measure" "DailyMeasure" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Reading_pkey" PRIMARY KEY ("subscriberId","eventId","measure")
);

-- CreateTable
CREATE TABLE "ComponentGroup" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ComponentGroup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Component" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "groupId" UUID,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "position" INTEGER NOT NULL DEFAULT 0,
    "status" "ComponentStatus" NOT NULL DEFAULT 'OPERATIONAL',
    "ownStatus" "ComponentStatus" NOT NULL DEFAULT 'OPERATIONAL',
    "toldStatus" "ComponentStatus" NOT NULL DEFAULT 'OPERATIONAL',
    "worstTold" "ComponentStatus" NOT NULL DEFAULT 'OPERATIONAL',
    "tellAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Component_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StatusSpan" (
    "id" SERIAL NOT NULL,
    "componentId" UUID NOT NULL,
    "causeId" UUID NOT NULL,
    "status" "ComponentStatus" NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3),

    CONSTRAINT "StatusSpan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Incident" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "status" "IncidentStatus" NOT NULL,
    "severity" "Severity" NOT NULL,
    "internal" BOOLEAN NOT NULL DEFAULT false,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "resolvedAt" TIMESTAMPTZ(3),
    "postmortem" TEXT,
    "postmortemAt" TIMESTAMPTZ(3),
    "internalTitle" TEXT,
    "summary" TEXT,
    "impact" TEXT,
    "rootCause" TEXT,
    "recommendedAction" TEXT,
    "environment" TEXT,
    "source" TEXT NOT NULL DEFAULT 'manual',
    "monitor" TEXT,
    "tier" "Tier" NOT NULL DEFAULT 'INTERRUPT',
    "acknowledgedAt" TIMESTAMPTZ(3),
    "acknowledgedById" UUID,
    "assigneeId" UUID,
    "editedAt" TIMESTAMPTZ(3),
    "scope" UUID[] DEFAULT ARRAY[]::UUID[],
    "silent" BOOLEAN NOT NULL DEFAULT false,
    "heldUntil" TIMESTAMPTZ(3),
    "announcementId" UUID,

    CONSTRAINT "Incident_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AffectedComponent" (
    "incidentId" UUID NOT NULL,
    "componentId" UUID NOT NULL,
    "status" "ComponentStatus" NOT NULL,

    CONSTRAINT "AffectedComponent_pkey" PRIMARY KEY ("incidentId","componentId")
);

-- CreateTable
CREATE TABLE "IncidentUpdate" (
    "id" UUID NOT NULL,
    "incidentId" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "body" TEXT NOT NULL,
    "status" "IncidentStatus" NOT NULL,
    "severity" "Severity" NOT NULL,
    "internal" BOOLEAN NOT NULL,
    "authorId" UUID,
    "eventIds" UUID[] DEFAULT ARRAY[]::UUID[],
    "idempotencyKey" TEXT,
    "editedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IncidentUpdate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "IncidentDraft" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "content" JSONB NOT NULL,

    CONSTRAINT "IncidentDraft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Subscriber" (
    "id" INTEGER NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT,
    "state" "SubscriberState" NOT NULL,
    "source" "SubscriberSource" NOT NULL,
    "follows" UUID[] DEFAULT ARRAY[]::UUID[],
    "minSeverity" "Severity" NOT NULL DEFAULT 'INFO',
    "topics" "Topic"[] DEFAULT ARRAY['OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE', 'COMPONENTS']::"Topic"[],
    "incidents" UUID[] DEFAULT ARRAY[]::UUID[],
    "onlyIncidents" BOOLEAN NOT NULL DEFAULT false,
    "digestHour" INTEGER,
    "criticalAtOnce" BOOLEAN NOT NULL DEFAULT true,
    "credentials" TEXT,
    "contact" TEXT,
    "warnedAt" TIMESTAMPTZ(3),
    "freshStartAt" TIMESTAMPTZ(3),
    "language" TEXT,
    "timeZone" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "confirmedAt" TIMESTAMPTZ(3),
    "historyFrom" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Subscriber_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SubscriberHistory" (
    "id" SERIAL NOT NULL,
    "subscriberId" INTEGER NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "was" JSONB NOT NULL,

    CONSTRAINT "SubscriberHistory_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignUp" (
    "id" UUID NOT NULL,
    "recipientId" INTEGER NOT NULL,
    "wishes" TEXT,
    "subscriberId" INTEGER,
    "purgeAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SignUp_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignUpSettings" (
    "projectId" UUID NOT NULL,
    "allowWebhooks" BOOLEAN NOT NULL,
    "showAlreadySubscribed" BOOLEAN NOT NULL,
    "ipLimit" INTEGER NOT NULL,
    "ipMinutes" INTEGER NOT NULL,
    "ipLockoutMinutes" INTEGER NOT NULL,
    "addressLimit" INTEGER NOT NULL,
    "addressMinutes" INTEGER NOT NULL,
    "sharedLimit" INTEGER NOT NULL,
    "sharedMinutes" INTEGER NOT NULL,

    CONSTRAINT "SignUpSettings_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "DroppedRequests" (
    "projectId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "reason" "DropReason" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "DroppedRequests_pkey" PRIMARY KEY ("projectId","day","reason")
);

-- CreateTable
CREATE TABLE "_DestinationToRoute" (
    "A" UUID NOT NULL,
    "B" UUID NOT NULL,

    CONSTRAINT "_DestinationToRoute_AB_pkey" PRIMARY KEY ("A","B")
);

-- CreateIndex
CREATE UNIQUE INDEX "Member_email_key" ON "Member"("email");

-- CreateIndex
CREATE INDEX "Membership_memberId_idx" ON "Membership"("memberId");

-- CreateIndex
CREATE INDEX "Session_memberId_idx" ON "Session"("memberId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_projectId_email_key" ON "Invitation"("projectId", "email");

-- CreateIndex
CREATE INDEX "ServiceAccount_projectId_idx" ON "ServiceAccount"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "ApiKey_tokenHash_key" ON "ApiKey"("tokenHash");

-- CreateIndex
CREATE INDEX "ApiKey_accountId_idx" ON "ApiKey"("accountId");

-- CreateIndex
CREATE INDEX "AuditEntry_projectId_id_idx" ON "AuditEntry"("projectId", "id");

-- CreateIndex
CREATE INDEX "Throttle_resetsAt_idx" ON "Throttle"("resetsAt");

-- CreateIndex
CREATE UNIQUE INDEX "AlertSource_secretHash_key" ON "AlertSource"("secretHash");

-- CreateIndex
CREATE INDEX "AlertSource_projectId_idx" ON "AlertSource"("projectId");

-- CreateIndex
CREATE INDEX "AlertGroup_sourceId_id_idx" ON "AlertGroup"("sourceId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "AlertGroup_sourceId_key_key" ON "AlertGroup"("sourceId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "Alarm_monitorId_key" ON "Alarm"("monitorId");

-- CreateIndex
CREATE UNIQUE INDEX "Alarm_incidentId_key" ON "Alarm"("incidentId");

-- CreateIndex
CREATE INDEX "Alarm_sourceId_idx" ON "Alarm"("sourceId");

-- CreateIndex
CREATE INDEX "Alarm_hold_projectId_idx" ON "Alarm"("hold", "projectId");

-- CreateIndex
CREATE UNIQUE INDEX "Recipient_fingerprint_key" ON "Recipient"("fingerprint");

-- CreateIndex
CREATE INDEX "Recipient_projectId_id_idx" ON "Recipient"("projectId", "id");

-- CreateIndex
CREATE INDEX "Delivery_eventId_state_id_idx" ON "Delivery"("eventId", "state", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_recipientId_threadId_sequence_key" ON "Delivery"("recipientId", "threadId", "sequence");

-- CreateIndex
CREATE INDEX "DeliveryCount_laneId_state_idx" ON "DeliveryCount"("laneId", "state");

-- CreateIndex
CREATE UNIQUE INDEX "Lane_projectId_channel_key_key" ON "Lane"("projectId", "channel", "key");

-- CreateIndex
CREATE UNIQUE INDEX "CapturedMessage_messageId_key" ON "CapturedMessage"("messageId");

-- CreateIndex
CREATE INDEX "CapturedMessage_projectId_id_idx" ON "CapturedMessage"("projectId", "id");

-- CreateIndex
CREATE INDEX "CapturedMessage_projectId_address_idx" ON "CapturedMessage"("projectId", "address");

-- CreateIndex
CREATE INDEX "Deployment_projectId_at_idx" ON "Deployment"("projectId", "at");

-- CreateIndex
CREATE INDEX "Event_projectId_id_idx" ON "Event"("projectId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_threadId_sequence_key" ON "Event"("threadId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Event_projectId_idempotencyKey_key" ON "Event"("projectId", "idempotencyKey");

-- CreateIndex
CREATE UNIQUE INDEX "Hostname_projectId_key" ON "Hostname"("projectId");

-- CreateIndex
CREATE INDEX "Comment_incidentId_id_idx" ON "Comment"("incidentId", "id");

-- CreateIndex
CREATE INDEX "Notification_memberId_id_idx" ON "Notification"("memberId", "id");

-- CreateIndex
CREATE INDEX "Notification_memberId_read_idx" ON "Notification"("memberId", "read");

-- CreateIndex
CREATE INDEX "Notification_createdAt_idx" ON "Notification"("createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Notification_eventId_memberId_key" ON "Notification"("eventId", "memberId");

-- CreateIndex
CREATE INDEX "SubscriberListing_projectId_channel_state_suppression_id_idx" ON "SubscriberListing"("projectId", "channel", "state", "suppression", "id");

-- CreateIndex
CREATE UNIQUE INDEX "ForeignOptOut_standInId_key" ON "ForeignOptOut"("standInId");

-- CreateIndex
CREATE INDEX "SubscriberImport_projectId_id_idx" ON "SubscriberImport"("projectId", "id");

-- CreateIndex
CREATE INDEX "Maintenance_projectId_status_idx" ON "Maintenance"("projectId", "status");

-- CreateIndex
CREATE INDEX "Maintenance_dueAt_idx" ON "Maintenance"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Maintenance_projectId_idempotencyKey_key" ON "Maintenance"("projectId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "MaintainedComponent_componentId_idx" ON "MaintainedComponent"("componentId");

-- CreateIndex
CREATE UNIQUE INDEX "MaintenanceUpdate_maintenanceId_revision_key" ON "MaintenanceUpdate"("maintenanceId", "revision");

-- CreateIndex
CREATE UNIQUE INDEX "Monitor_projectId_key_key" ON "Monitor"("projectId", "key");

-- CreateIndex
CREATE INDEX "MonitorCheck_monitorId_id_idx" ON "MonitorCheck"("monitorId", "id");

-- CreateIndex
CREATE INDEX "MonitorCheck_monitorId_at_value_idx" ON "MonitorCheck"("monitorId", "at", "value");

-- CreateIndex
CREATE UNIQUE INDEX "MonitorCheck_monitorId_idempotencyKey_key" ON "MonitorCheck"("monitorId", "idempotencyKey");

-- CreateIndex
CREATE UNIQUE INDEX "Project_slug_key" ON "Project"("slug");

-- CreateIndex
CREATE INDEX "Report_projectId_id_idx" ON "Report"("projectId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Destination_recipientId_key" ON "Destination"("recipientId");

-- CreateIndex
CREATE INDEX "Destination_projectId_idx" ON "Destination"("projectId");

-- CreateIndex
CREATE INDEX "Route_projectId_idx" ON "Route"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "Declaration_subject_key" ON "Declaration"("subject");

-- CreateIndex
CREATE INDEX "Engagement_projectId_idx" ON "Engagement"("projectId");

-- CreateIndex
CREATE INDEX "Reading_at_idx" ON "Reading"("at");

-- CreateIndex
CREATE UNIQUE INDEX "ComponentGroup_projectId_key_key" ON "ComponentGroup"("projectId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "Component_projectId_key_key" ON "Component"("projectId", "key");

-- CreateIndex
CREATE INDEX "StatusSpan_componentId_until_idx" ON "StatusSpan"("componentId", "until");

-- CreateIndex
CREATE INDEX "Incident_projectId_id_idx" ON "Incident"("projectId", "id");

-- CreateIndex
CREATE INDEX "Incident_projectId_resolvedAt_idx" ON "Incident"("projectId", "resolvedAt");

-- CreateIndex
CREATE INDEX "Incident_heldUntil_idx" ON "Incident"("heldUntil");

-- CreateIndex
CREATE UNIQUE INDEX "Incident_projectId_number_key" ON "Incident"("projectId", "number");

-- CreateIndex
CREATE INDEX "AffectedComponent_componentId_idx" ON "AffectedComponent"("componentId");

-- CreateIndex
CREATE INDEX "IncidentUpdate_idempotencyKey_idx" ON "IncidentUpdate"("idempotencyKey");

-- CreateIndex
CREATE UNIQUE INDEX "IncidentUpdate_incidentId_number_key" ON "IncidentUpdate"("incidentId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "IncidentDraft_projectId_name_key" ON "IncidentDraft"("projectId", "name");

-- CreateIndex
CREATE INDEX "Subscriber_projectId_id_idx" ON "Subscriber"("projectId", "id");

-- CreateIndex
CREATE INDEX "Subscriber_contact_idx" ON "Subscriber"("contact");

-- CreateIndex
CREATE INDEX "SubscriberHistory_subscriberId_until_idx" ON "SubscriberHistory"("subscriberId", "until");

-- CreateIndex
CREATE INDEX "SignUp_recipientId_idx" ON "SignUp"("recipientId");

-- CreateIndex
CREATE INDEX "SignUp_subscriberId_idx" ON "SignUp"("subscriberId");

-- CreateIndex
CREATE INDEX "SignUp_purgeAt_idx" ON "SignUp"("purgeAt");

-- CreateIndex
CREATE INDEX "_DestinationToRoute_B_index" ON "_DestinationToRoute"("B");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ServiceAccount" ADD CONSTRAINT "ServiceAccount_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiKey" ADD CONSTRAINT "ApiKey_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "ServiceAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertSource" ADD CONSTRAINT "AlertSource_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertGroup" ADD CONSTRAINT "AlertGroup_id_fkey" FOREIGN KEY ("id") REFERENCES "Alarm"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AlertGroup" ADD CONSTRAINT "AlertGroup_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "AlertSource"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alarm" ADD CONSTRAINT "Alarm_monitorId_fkey" FOREIGN KEY ("monitorId") REFERENCES "Monitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alarm" ADD CONSTRAINT "Alarm_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "AlertSource"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alarm" ADD CONSTRAINT "Alarm_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recipient" ADD CONSTRAINT "Recipient_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Provider" ADD CONSTRAINT "Provider_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeliveryCount" ADD CONSTRAINT "DeliveryCount_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Lane" ADD CONSTRAINT "Lane_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rendering" ADD CONSTRAINT "Rendering_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CapturedMessage" ADD CONSTRAINT "CapturedMessage_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Deployment" ADD CONSTRAINT "Deployment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CustomEventType" ADD CONSTRAINT "CustomEventType_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Hostname" ADD CONSTRAINT "Hostname_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watcher" ADD CONSTRAINT "Watcher_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watcher" ADD CONSTRAINT "Watcher_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Notification" ADD CONSTRAINT "Notification_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailPreferences" ADD CONSTRAINT "MailPreferences_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchWindow" ADD CONSTRAINT "BatchWindow_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LastDigest" ADD CONSTRAINT "LastDigest_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ForeignListKey" ADD CONSTRAINT "ForeignListKey_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ForeignOptOut" ADD CONSTRAINT "ForeignOptOut_projectId_key_fkey" FOREIGN KEY ("projectId", "key") REFERENCES "ForeignListKey"("projectId", "key") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubscriberImport" ADD CONSTRAINT "SubscriberImport_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportChunk" ADD CONSTRAINT "ImportChunk_importId_fkey" FOREIGN KEY ("importId") REFERENCES "SubscriberImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportRefusal" ADD CONSTRAINT "ImportRefusal_importId_fkey" FOREIGN KEY ("importId") REFERENCES "SubscriberImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BounceHook" ADD CONSTRAINT "BounceHook_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Maintenance" ADD CONSTRAINT "Maintenance_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintainedComponent" ADD CONSTRAINT "MaintainedComponent_maintenanceId_fkey" FOREIGN KEY ("maintenanceId") REFERENCES "Maintenance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintainedComponent" ADD CONSTRAINT "MaintainedComponent_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintenanceUpdate" ADD CONSTRAINT "MaintenanceUpdate_maintenanceId_fkey" FOREIGN KEY ("maintenanceId") REFERENCES "Maintenance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MessageSwitches" ADD CONSTRAINT "MessageSwitches_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MessageTemplate" ADD CONSTRAINT "MessageTemplate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Monitor" ADD CONSTRAINT "Monitor_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Monitor" ADD CONSTRAINT "Monitor_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MonitorCheck" ADD CONSTRAINT "MonitorCheck_monitorId_fkey" FOREIGN KEY ("monitorId") REFERENCES "Monitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReportSchedule" ADD CONSTRAINT "ReportSchedule_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UptimeTarget" ADD CONSTRAINT "UptimeTarget_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Route" ADD CONSTRAINT "Route_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComponentNotifications" ADD CONSTRAINT "ComponentNotifications_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LeftOutDestination" ADD CONSTRAINT "LeftOutDestination_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "Event"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ListOptOut" ADD CONSTRAINT "ListOptOut_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Engagement" ADD CONSTRAINT "Engagement_id_fkey" FOREIGN KEY ("id") REFERENCES "Subscriber"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_subscriberId_fkey" FOREIGN KEY ("subscriberId") REFERENCES "Engagement"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComponentGroup" ADD CONSTRAINT "ComponentGroup_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Component" ADD CONSTRAINT "Component_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Component" ADD CONSTRAINT "Component_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "ComponentGroup"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StatusSpan" ADD CONSTRAINT "StatusSpan_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Incident" ADD CONSTRAINT "Incident_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Incident" ADD CONSTRAINT "Incident_acknowledgedById_fkey" FOREIGN KEY ("acknowledgedById") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Incident" ADD CONSTRAINT "Incident_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AffectedComponent" ADD CONSTRAINT "AffectedComponent_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AffectedComponent" ADD CONSTRAINT "AffectedComponent_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncidentUpdate" ADD CONSTRAINT "IncidentUpdate_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncidentUpdate" ADD CONSTRAINT "IncidentUpdate_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Member"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncidentDraft" ADD CONSTRAINT "IncidentDraft_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_id_fkey" FOREIGN KEY ("id") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubscriberHistory" ADD CONSTRAINT "SubscriberHistory_subscriberId_fkey" FOREIGN KEY ("subscriberId") REFERENCES "Subscriber"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignUp" ADD CONSTRAINT "SignUp_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignUp" ADD CONSTRAINT "SignUp_subscriberId_fkey" FOREIGN KEY ("subscriberId") REFERENCES "Subscriber"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignUpSettings" ADD CONSTRAINT "SignUpSettings_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DroppedRequests" ADD CONSTRAINT "DroppedRequests_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_DestinationToRoute" ADD CONSTRAINT "_DestinationToRoute_A_fkey" FOREIGN KEY ("A") REFERENCES "Destination"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_DestinationToRoute" ADD CONSTRAINT "_DestinationToRoute_B_fkey" FOREIGN KEY ("B") REFERENCES "Route"("id") ON DELETE CASCADE ON UPDATE CASCADE;
