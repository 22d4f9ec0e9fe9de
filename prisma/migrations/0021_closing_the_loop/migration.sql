-- CreateEnum
CREATE TYPE "ProposalState" AS ENUM ('WAITING', 'APPROVED', 'REJECTED', 'WITHDRAWN');

-- CreateEnum
CREATE TYPE "RollupSpan" AS ENUM ('HOUR', 'DAY');

-- AlterEnum
ALTER TYPE "ActorKind" ADD VALUE 'PAGER';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "NotificationKind" ADD VALUE 'REMINDER';
ALTER TYPE "NotificationKind" ADD VALUE 'PROPOSAL';

-- AlterEnum
ALTER TYPE "Mailing" ADD VALUE 'NOT_REMINDED';

-- AlterTable
ALTER TABLE "ServiceAccount" ADD COLUMN     "proposesOnly" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Rendering" ADD COLUMN     "showsImpact" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Worker" ADD COLUMN     "lostAt" TIMESTAMPTZ(3),
ADD COLUMN     "presence" INTEGER;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "crowdFloor" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "MailPreferences" ADD COLUMN     "proposal" "Pace" NOT NULL DEFAULT 'IMMEDIATE',
ADD COLUMN     "reminder" "Pace" NOT NULL DEFAULT 'IMMEDIATE';

-- AlterTable
ALTER TABLE "JournalFolder" ADD COLUMN     "isMissing" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "machine" TEXT NOT NULL DEFAULT '',
ADD COLUMN     "publicPages" UUID[] DEFAULT ARRAY[]::UUID[];

-- AlterTable
ALTER TABLE "SubscriberListing" ADD COLUMN     "likeness" BYTEA NOT NULL DEFAULT '\x';

-- AlterTable
ALTER TABLE "Monitor" ADD COLUMN     "showResponseTime" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "MonitorCheck" ADD COLUMN     "responseMs" INTEGER;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "reminderMinutes" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "useModel" BOOLEAN NOT NULL DEFAULT true;

-- AlterTable
ALTER TABLE "Destination" ADD COLUMN     "answeredAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Route" ADD COLUMN     "waitSeconds" INTEGER;

-- AlterTable
ALTER TABLE "SignOnIdentity" ADD COLUMN     "signedOnAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Incident" ADD COLUMN     "remindedAt" TIMESTAMPTZ(3),
ADD COLUMN     "summaryByAlarm" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "IncidentUpdate" ADD COLUMN     "nextUpdateBy" TIMESTAMPTZ(3),
ADD COLUMN     "postedAt" TIMESTAMPTZ(3),
ADD COLUMN     "promiseRanOut" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Viewer" ADD COLUMN     "grant" TEXT,
ADD COLUMN     "lapsed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "remindedAt" TIMESTAMPTZ(3),
ADD COLUMN     "vouchedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "PersonalKey" (
    "id" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "tokenHash" BYTEA NOT NULL,
    "hint" TEXT NOT NULL,
    "readOnly" BOOLEAN NOT NULL,
    "proposesOnly" BOOLEAN NOT NULL,
    "method" "SignInMethod" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "PersonalKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LikenessCount" (
    "projectId" UUID NOT NULL,
    "likeness" BYTEA NOT NULL,
    "channel" TEXT NOT NULL,
    "suppression" TEXT NOT NULL,
    "writer" INTEGER NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "LikenessCount_pkey" PRIMARY KEY ("projectId","likeness","channel","suppression","writer")
);

-- CreateTable
CREATE TABLE "ModelSummary" (
    "incidentId" UUID NOT NULL,
    "severity" "Severity" NOT NULL,
    "revision" INTEGER NOT NULL,
    "wantedAt" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "text" TEXT,
    "writtenAt" TIMESTAMPTZ(3),

    CONSTRAINT "ModelSummary_pkey" PRIMARY KEY ("incidentId")
);

-- CreateTable
CREATE TABLE "ModelTrouble" (
    "projectId" UUID NOT NULL,
    "cause" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ModelTrouble_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Probe" (
    "monitorId" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "everySeconds" INTEGER NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "revision" UUID NOT NULL,
    "pingHash" BYTEA,
    "pingedAt" TIMESTAMPTZ(3),
    "expectedFrom" TIMESTAMPTZ(3),
    "expectedBy" TIMESTAMPTZ(3),

    CONSTRAINT "Probe_pkey" PRIMARY KEY ("monitorId")
);

-- CreateTable
CREATE TABLE "PingListener" (
    "role" TEXT NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PingListener_pkey" PRIMARY KEY ("role")
);

-- CreateTable
CREATE TABLE "PingOutage" (
    "id" SERIAL NOT NULL,
    "from" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PingOutage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MemberDevice" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "memberId" UUID NOT NULL,
    "recipientId" INTEGER NOT NULL,
    "name" TEXT,
    "credentials" TEXT,
    "confirmed" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MemberDevice_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Proposal" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "state" "ProposalState" NOT NULL DEFAULT 'WAITING',
    "title" TEXT NOT NULL,
    "steps" JSONB NOT NULL,
    "originalSteps" JSONB,
    "basis" JSONB NOT NULL,
    "incidentId" UUID,
    "maintenanceId" UUID,
    "proposedBy" JSONB NOT NULL,
    "keyHash" BYTEA NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "editedBy" JSONB,
    "decidedBy" JSONB,
    "decidedAt" TIMESTAMPTZ(3),
    "reason" TEXT,

    CONSTRAINT "Proposal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MonitorRollup" (
    "monitorId" UUID NOT NULL,
    "span" "RollupSpan" NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "results" INTEGER NOT NULL,
    "failures" INTEGER NOT NULL,
    "timed" INTEGER NOT NULL,
    "totalMs" DOUBLE PRECISION NOT NULL,
    "slowestMs" DOUBLE PRECISION,

    CONSTRAINT "MonitorRollup_pkey" PRIMARY KEY ("monitorId","span","at")
);

-- CreateTable
CREATE TABLE "ShownResponseTime" (
    "monitorId" UUID NOT NULL,
    "copiedAt" TIMESTAMPTZ(3) NOT NULL,
    "means" JSONB NOT NULL,

    CONSTRAINT "ShownResponseTime_pkey" PRIMARY KEY ("monitorId")
);

-- CreateTable
CREATE TABLE "RouteWait" (
    "incidentId" UUID NOT NULL,
    "routeId" UUID NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "rehearsal" BOOLEAN NOT NULL,
    "firedAs" INTEGER,

    CONSTRAINT "RouteWait_pkey" PRIMARY KEY ("incidentId","routeId")
);

-- CreateIndex
CREATE UNIQUE INDEX "PersonalKey_tokenHash_key" ON "PersonalKey"("tokenHash");

-- CreateIndex
CREATE INDEX "PersonalKey_memberId_idx" ON "PersonalKey"("memberId");

-- CreateIndex
CREATE INDEX "ModelSummary_dueAt_idx" ON "ModelSummary"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Probe_pingHash_key" ON "Probe"("pingHash");

-- CreateIndex
CREATE INDEX "Probe_dueAt_idx" ON "Probe"("dueAt");

-- CreateIndex
CREATE INDEX "PingOutage_until_idx" ON "PingOutage"("until");

-- CreateIndex
CREATE INDEX "MemberDevice_projectId_memberId_idx" ON "MemberDevice"("projectId", "memberId");

-- CreateIndex
CREATE INDEX "MemberDevice_memberId_idx" ON "MemberDevice"("memberId");

-- CreateIndex
CREATE INDEX "MemberDevice_recipientId_idx" ON "MemberDevice"("recipientId");

-- CreateIndex
CREATE INDEX "Proposal_projectId_state_id_idx" ON "Proposal"("projectId", "state", "id");

-- CreateIndex
CREATE INDEX "Proposal_incidentId_idx" ON "Proposal"("incidentId");

-- CreateIndex
CREATE INDEX "Proposal_maintenanceId_idx" ON "Proposal"("maintenanceId");

-- CreateIndex
CREATE INDEX "RouteWait_firedAs_idx" ON "RouteWait"("firedAs");

-- CreateIndex
CREATE INDEX "RouteWait_routeId_idx" ON "RouteWait"("routeId");

-- CreateIndex
CREATE INDEX "SubscriberListing_projectId_likeness_channel_suppression_idx" ON "SubscriberListing"("projectId", "likeness", "channel", "suppression");

-- AddForeignKey
ALTER TABLE "PersonalKey" ADD CONSTRAINT "PersonalKey_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelSummary" ADD CONSTRAINT "ModelSummary_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelTrouble" ADD CONSTRAINT "ModelTrouble_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Probe" ADD CONSTRAINT "Probe_monitorId_fkey" FOREIGN KEY ("monitorId") REFERENCES "Monitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemberDevice" ADD CONSTRAINT "MemberDevice_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemberDevice" ADD CONSTRAINT "MemberDevice_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemberDevice" ADD CONSTRAINT "MemberDevice_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Proposal" ADD CONSTRAINT "Proposal_maintenanceId_fkey" FOREIGN KEY ("maintenanceId") REFERENCES "Maintenance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MonitorRollup" ADD CONSTRAINT "MonitorRollup_monitorId_fkey" FOREIGN KEY ("monitorId") REFERENCES "Monitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShownResponseTime" ADD CONSTRAINT "ShownResponseTime_monitorId_fkey" FOREIGN KEY ("monitorId") REFERENCES "Monitor"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RouteWait" ADD CONSTRAINT "RouteWait_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RouteWait" ADD CONSTRAINT "RouteWait_routeId_fkey" FOREIGN KEY ("routeId") REFERENCES "Route"("id") ON DELETE CASCADE ON UPDATE CASCADE;
