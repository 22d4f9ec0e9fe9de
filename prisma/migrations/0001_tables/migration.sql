-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Role" AS ENUM ('VIEWER', 'RESPONDER', 'ADMIN');

-- CreateEnum
CREATE TYPE "Suppression" AS ENUM ('GONE', 'COMPLAINT', 'OPT_OUT');

-- CreateEnum
CREATE TYPE "DeliveryReason" AS ENUM ('SUBSCRIBER', 'ROUTE', 'MEMBER', 'COPY', 'PERSONAL');

-- CreateEnum
CREATE TYPE "DeliveryState" AS ENUM ('PENDING', 'DEFERRED', 'SENT', 'CAPTURED', 'FAILED', 'SKIPPED');

-- CreateEnum
CREATE TYPE "Reach" AS ENUM ('EVERYONE', 'TEAM', 'SUBSCRIBERS', 'PERSON');

-- CreateEnum
CREATE TYPE "Notation" AS ENUM ('WORDS', 'SEV', 'P');

-- CreateEnum
CREATE TYPE "MailAudience" AS ENUM ('NONE', 'USERS', 'USERS_PUBLIC');

-- CreateEnum
CREATE TYPE "Severity" AS ENUM ('CRITICAL', 'MAJOR', 'MINOR', 'INFO');

-- CreateEnum
CREATE TYPE "ComponentStatus" AS ENUM ('OPERATIONAL', 'DEGRADED_PERFORMANCE', 'PARTIAL_OUTAGE', 'MAJOR_OUTAGE', 'UNDER_MAINTENANCE');

-- CreateEnum
CREATE TYPE "IncidentStatus" AS ENUM ('INVESTIGATING', 'IDENTIFIED', 'MONITORING', 'RESOLVED');

-- CreateEnum
CREATE TYPE "Topic" AS ENUM ('OPENED', 'UPDATES', 'RESOLVED', 'MAINTENANCE', 'COMPONENTS', 'REPORTS');

-- CreateEnum
CREATE TYPE "SubscriberState" AS ENUM ('UNCONFIRMED', 'ACTIVE', 'UNSUBSCRIBED');

-- CreateEnum
CREATE TYPE "SubscriberSource" AS ENUM ('ADMIN', 'IMPORT', 'SIGN_UP');

-- CreateTable
CREATE TABLE "Member" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT NOT NULL,
    "owner" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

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
CREATE TABLE "ApiKey" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "tokenHash" BYTEA NOT NULL,
    "hint" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Throttle" (
    "subject" BYTEA NOT NULL,
    "tries" INTEGER NOT NULL,
    "resetsAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Throttle_pkey" PRIMARY KEY ("subject")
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
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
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
CREATE TABLE "Installation" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "keyCheck" TEXT NOT NULL,

    CONSTRAINT "Installation_pkey" PRIMARY KEY ("id")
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
    "lastIncident" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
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
    "severities" "Severity"[],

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

    CONSTRAINT "Component_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ComponentHistory" (
    "id" SERIAL NOT NULL,
    "componentId" UUID NOT NULL,
    "status" "ComponentStatus" NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ComponentHistory_pkey" PRIMARY KEY ("id")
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
    "eventId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "IncidentUpdate_pkey" PRIMARY KEY ("id")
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
    "language" TEXT,
    "timeZone" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "confirmedAt" TIMESTAMPTZ(3),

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
CREATE UNIQUE INDEX "ApiKey_tokenHash_key" ON "ApiKey"("tokenHash");

-- CreateIndex
CREATE INDEX "ApiKey_projectId_idx" ON "ApiKey"("projectId");

-- CreateIndex
CREATE INDEX "Throttle_resetsAt_idx" ON "Throttle"("resetsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Recipient_fingerprint_key" ON "Recipient"("fingerprint");

-- CreateIndex
CREATE INDEX "Recipient_projectId_id_idx" ON "Recipient"("projectId", "id");

-- CreateIndex
CREATE INDEX "Delivery_eventId_state_id_idx" ON "Delivery"("eventId", "state", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Delivery_recipientId_threadId_sequence_key" ON "Delivery"("recipientId", "threadId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Lane_projectId_channel_key_key" ON "Lane"("projectId", "channel", "key");

-- CreateIndex
CREATE UNIQUE INDEX "CapturedMessage_messageId_key" ON "CapturedMessage"("messageId");

-- CreateIndex
CREATE INDEX "CapturedMessage_projectId_id_idx" ON "CapturedMessage"("projectId", "id");

-- CreateIndex
CREATE INDEX "CapturedMessage_projectId_address_idx" ON "CapturedMessage"("projectId", "address");

-- CreateIndex
CREATE INDEX "Event_projectId_id_idx" ON "Event"("projectId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_threadId_sequence_key" ON "Event"("threadId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Event_projectId_idempotencyKey_key" ON "Event"("projectId", "idempotencyKey");

-- CreateIndex
CREATE UNIQUE INDEX "Project_slug_key" ON "Project"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Destination_recipientId_key" ON "Destination"("recipientId");

-- CreateIndex
CREATE INDEX "Destination_projectId_idx" ON "Destination"("projectId");

-- CreateIndex
CREATE INDEX "Route_projectId_idx" ON "Route"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "ComponentGroup_projectId_key_key" ON "ComponentGroup"("projectId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "Component_projectId_key_key" ON "Component"("projectId", "key");

-- CreateIndex
CREATE INDEX "ComponentHistory_componentId_since_idx" ON "ComponentHistory"("componentId", "since");

-- CreateIndex
CREATE INDEX "Incident_projectId_id_idx" ON "Incident"("projectId", "id");

-- CreateIndex
CREATE INDEX "Incident_projectId_resolvedAt_idx" ON "Incident"("projectId", "resolvedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Incident_projectId_number_key" ON "Incident"("projectId", "number");

-- CreateIndex
CREATE INDEX "AffectedComponent_componentId_idx" ON "AffectedComponent"("componentId");

-- CreateIndex
CREATE UNIQUE INDEX "IncidentUpdate_incidentId_number_key" ON "IncidentUpdate"("incidentId", "number");

-- CreateIndex
CREATE INDEX "Subscriber_projectId_id_idx" ON "Subscriber"("projectId", "id");

-- CreateIndex
CREATE INDEX "SubscriberHistory_subscriberId_until_idx" ON "SubscriberHistory"("subscriberId", "until");

-- CreateIndex
CREATE INDEX "_DestinationToRoute_B_index" ON "_DestinationToRoute"("B");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApiKey" ADD CONSTRAINT "ApiKey_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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
ALTER TABLE "Event" ADD CONSTRAINT "Event_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CustomEventType" ADD CONSTRAINT "CustomEventType_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MessageSwitches" ADD CONSTRAINT "MessageSwitches_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MessageTemplate" ADD CONSTRAINT "MessageTemplate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Destination" ADD CONSTRAINT "Destination_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Route" ADD CONSTRAINT "Route_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComponentNotifications" ADD CONSTRAINT "ComponentNotifications_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComponentGroup" ADD CONSTRAINT "ComponentGroup_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Component" ADD CONSTRAINT "Component_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Component" ADD CONSTRAINT "Component_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "ComponentGroup"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ComponentHistory" ADD CONSTRAINT "ComponentHistory_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Incident" ADD CONSTRAINT "Incident_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AffectedComponent" ADD CONSTRAINT "AffectedComponent_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AffectedComponent" ADD CONSTRAINT "AffectedComponent_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "IncidentUpdate" ADD CONSTRAINT "IncidentUpdate_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_id_fkey" FOREIGN KEY ("id") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Subscriber" ADD CONSTRAINT "Subscriber_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SubscriberHistory" ADD CONSTRAINT "SubscriberHistory_subscriberId_fkey" FOREIGN KEY ("subscriberId") REFERENCES "Subscriber"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_DestinationToRoute" ADD CONSTRAINT "_DestinationToRoute_A_fkey" FOREIGN KEY ("A") REFERENCES "Destination"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "_DestinationToRoute" ADD CONSTRAINT "_DestinationToRoute_B_fkey" FOREIGN KEY ("B") REFERENCES "Route"("id") ON DELETE CASCADE ON UPDATE CASCADE;
