-- CreateEnum
CREATE TYPE "AliasKind" AS ENUM ('PAGE', 'GROUP', 'COMPONENT', 'INCIDENT', 'MAINTENANCE', 'UPDATE', 'DRAFT', 'SUBSCRIBER');

-- CreateEnum
CREATE TYPE "ApprovalVerdict" AS ENUM ('APPROVED', 'OBJECTED');

-- CreateEnum
CREATE TYPE "CustomerRuleKind" AS ENUM ('ADDRESS', 'DOMAIN', 'CLAIM');

-- CreateEnum
CREATE TYPE "StatuspageImportState" AS ENUM ('RUNNING', 'DONE', 'FAILED');

-- CreateEnum
CREATE TYPE "RevisedField" AS ENUM ('TITLE', 'BODY', 'IMPACT', 'POSTMORTEM', 'STATUS', 'SEVERITY', 'STARTED_AT', 'RESOLVED_AT', 'UPDATE_TIME', 'COMPONENTS', 'RETRACTION');

-- CreateEnum
CREATE TYPE "SignInMethod" AS ENUM ('PASSWORD', 'SIGN_ON', 'COMMAND');

-- CreateEnum
CREATE TYPE "PageAccess" AS ENUM ('PUBLIC', 'PRIVATE');

-- CreateEnum
CREATE TYPE "ViewerTokenKind" AS ENUM ('SESSION', 'FEED');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "ActorKind" ADD VALUE 'MONITOR';
ALTER TYPE "ActorKind" ADD VALUE 'ALERT_SOURCE';
ALTER TYPE "ActorKind" ADD VALUE 'SYSTEM';
ALTER TYPE "ActorKind" ADD VALUE 'CONTACT';

-- AlterEnum
ALTER TYPE "DeliveryReason" ADD VALUE 'CONTACT';

-- AlterEnum
ALTER TYPE "Reach" ADD VALUE 'PAGERS';

-- AlterEnum
ALTER TYPE "Mailing" ADD VALUE 'NOT_SENT_ORIGINAL';

-- AlterEnum
ALTER TYPE "ReportCadence" ADD VALUE 'QUARTERLY';

-- AlterTable
ALTER TABLE "Member" ALTER COLUMN "passwordHash" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "roleByHand" "Role",
ADD COLUMN     "signOnRuleId" UUID;

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "ip" TEXT,
ADD COLUMN     "method" "SignInMethod" NOT NULL DEFAULT 'PASSWORD',
ADD COLUMN     "userAgent" TEXT;

-- AlterTable
ALTER TABLE "ApiKey" ADD COLUMN     "expiresAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Delivery" ADD COLUMN     "mayHaveArrived" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "renderingId" INTEGER,
ADD COLUMN     "wording" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Rendering" ADD COLUMN     "id" SERIAL NOT NULL,
ADD COLUMN     "prunedSends" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "madeBy" JSONB,
ADD COLUMN     "mends" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "mendsQuotes" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "mendsRevision" INTEGER,
ADD COLUMN     "mendsSince" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "restrictions" JSONB,
ADD COLUMN     "retracted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sendAt" TIMESTAMPTZ(3),
ADD COLUMN     "statuspage" JSONB;

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "madeBy" JSONB;

-- AlterTable
ALTER TABLE "ImportChunk" ADD COLUMN     "sealed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Maintenance" ADD COLUMN     "onlyFor" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "MaintenanceUpdate" ADD COLUMN     "editedAt" TIMESTAMPTZ(3),
ADD COLUMN     "madeBy" JSONB;

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "access" "PageAccess" NOT NULL DEFAULT 'PUBLIC',
ADD COLUMN     "deletedAt" TIMESTAMPTZ(3),
ADD COLUMN     "linkHostname" TEXT,
ADD COLUMN     "sendDelaySeconds" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Report" ADD COLUMN     "replacesId" UUID;

-- AlterTable
ALTER TABLE "Component" ADD COLUMN     "archivedAt" TIMESTAMPTZ(3),
ADD COLUMN     "onlyFor" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "startDate" TEXT,
ADD COLUMN     "wholeFirstDay" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Incident" ADD COLUMN     "acknowledger" JSONB,
ADD COLUMN     "onlyFor" UUID[] DEFAULT ARRAY[]::UUID[],
ADD COLUMN     "retractedAt" TIMESTAMPTZ(3),
ADD COLUMN     "toldElsewhere" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "IncidentUpdate" ADD COLUMN     "effects" JSONB,
ADD COLUMN     "madeBy" JSONB,
ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Subscriber" ADD COLUMN     "signedUpAs" TEXT;

-- AlterTable
ALTER TABLE "SignUpSettings" ADD COLUMN     "allowChat" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "allowSms" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "smsCountries" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "smsDailyCodes" INTEGER NOT NULL DEFAULT 50;

-- CreateTable
CREATE TABLE "Alias" (
    "projectId" UUID NOT NULL,
    "kind" "AliasKind" NOT NULL,
    "alias" TEXT NOT NULL,
    "ownId" TEXT NOT NULL,
    "seen" JSONB,

    CONSTRAINT "Alias_pkey" PRIMARY KEY ("projectId","kind","alias")
);

-- CreateTable
CREATE TABLE "ApprovalRequest" (
    "id" UUID NOT NULL,
    "maintenanceId" UUID NOT NULL,
    "groupId" UUID NOT NULL,
    "round" INTEGER NOT NULL DEFAULT 1,
    "hasNews" BOOLEAN NOT NULL DEFAULT false,
    "rehearsal" BOOLEAN NOT NULL DEFAULT false,
    "askedAt" TIMESTAMPTZ(3) NOT NULL,
    "withdrawnAt" TIMESTAMPTZ(3),

    CONSTRAINT "ApprovalRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ApprovalContact" (
    "id" UUID NOT NULL,
    "requestId" UUID NOT NULL,
    "recipientId" INTEGER NOT NULL,
    "verdict" "ApprovalVerdict",
    "comment" TEXT NOT NULL DEFAULT '',
    "answeredAt" TIMESTAMPTZ(3),
    "answeredRound" INTEGER,
    "answerCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "ApprovalContact_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Brand" (
    "projectId" UUID NOT NULL,
    "logo" TEXT,
    "darkLogo" TEXT,
    "favicon" TEXT,
    "accent" TEXT,
    "siteUrl" TEXT,
    "supportUrl" TEXT,
    "introduction" TEXT,
    "footer" TEXT,
    "css" TEXT,
    "formerImages" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "Brand_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Upload" (
    "projectId" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "neededAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("projectId","name")
);

-- CreateTable
CREATE TABLE "CustomerGroup" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,

    CONSTRAINT "CustomerGroup_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CustomerRule" (
    "groupId" UUID NOT NULL,
    "kind" "CustomerRuleKind" NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "CustomerRule_pkey" PRIMARY KEY ("groupId","kind","value")
);

-- CreateTable
CREATE TABLE "PageChange" (
    "id" BIGSERIAL NOT NULL,
    "transaction" BIGINT NOT NULL,
    "projectId" UUID NOT NULL,
    "part" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "PageChange_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mirror" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "place" TEXT NOT NULL,
    "url" TEXT,
    "retiredAt" TIMESTAMPTZ(3),
    "currentAt" TIMESTAMPTZ(3),
    "failure" TEXT,

    CONSTRAINT "Mirror_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FormerHostname" (
    "name" TEXT NOT NULL,
    "projectId" UUID NOT NULL,

    CONSTRAINT "FormerHostname_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "JournalPosition" (
    "id" TEXT NOT NULL,
    "bytes" BIGINT NOT NULL,

    CONSTRAINT "JournalPosition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "JournalFolder" (
    "id" TEXT NOT NULL,
    "handedInAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "JournalFolder_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StatuspageImport" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "pageId" TEXT,
    "apiKey" TEXT,
    "dryRun" BOOLEAN NOT NULL,
    "publish" BOOLEAN NOT NULL,
    "takeOver" BOOLEAN NOT NULL DEFAULT false,
    "state" "StatuspageImportState" NOT NULL DEFAULT 'RUNNING',
    "report" JSONB NOT NULL,
    "problem" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StatuspageImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Revision" (
    "id" SERIAL NOT NULL,
    "projectId" UUID NOT NULL,
    "threadId" UUID NOT NULL,
    "field" "RevisedField" NOT NULL,
    "updateId" UUID,
    "before" TEXT NOT NULL,
    "after" TEXT NOT NULL,
    "eventIds" UUID[],
    "madeBy" JSONB NOT NULL,
    "correctionId" UUID,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PostmortemDraft" (
    "incidentId" UUID NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "PostmortemDraft_pkey" PRIMARY KEY ("incidentId")
);

-- CreateTable
CREATE TABLE "MaintenanceSeries" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "impact" TEXT,
    "scope" UUID[],
    "onlyFor" UUID[] DEFAULT ARRAY[]::UUID[],
    "autoComplete" BOOLEAN NOT NULL DEFAULT true,
    "notices" "MaintenanceNotice"[],
    "recurrence" JSONB NOT NULL,
    "announceDaysAhead" INTEGER NOT NULL,
    "settledUntil" TIMESTAMPTZ(3) NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "madeBy" JSONB NOT NULL,
    "changedBy" JSONB,

    CONSTRAINT "MaintenanceSeries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SeriesWindow" (
    "seriesId" UUID NOT NULL,
    "day" TEXT NOT NULL,
    "skipped" BOOLEAN NOT NULL DEFAULT false,
    "startsAt" TIMESTAMPTZ(3),
    "endsAt" TIMESTAMPTZ(3),
    "maintenanceId" UUID,

    CONSTRAINT "SeriesWindow_pkey" PRIMARY KEY ("seriesId","day")
);

-- CreateTable
CREATE TABLE "SignInPolicy" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "passwords" BOOLEAN NOT NULL DEFAULT true,
    "codesRequired" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "SignInPolicy_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignOnIdentity" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "memberId" UUID NOT NULL,

    CONSTRAINT "SignOnIdentity_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateTable
CREATE TABLE "SignOnRule" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "claim" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "role" "Role" NOT NULL,

    CONSTRAINT "SignOnRule_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Authenticator" (
    "memberId" UUID NOT NULL,
    "secret" TEXT NOT NULL,
    "lastStep" INTEGER NOT NULL,
    "recoveryCodes" TEXT[],

    CONSTRAINT "Authenticator_pkey" PRIMARY KEY ("memberId")
);

-- CreateTable
CREATE TABLE "Absence" (
    "id" SERIAL NOT NULL,
    "componentId" UUID NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Absence_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CutOff" (
    "incidentId" UUID NOT NULL,
    "componentId" UUID NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,
    "pieces" JSONB NOT NULL,

    CONSTRAINT "CutOff_pkey" PRIMARY KEY ("incidentId","componentId","since")
);

-- CreateTable
CREATE TABLE "SmsCodeCount" (
    "projectId" UUID NOT NULL,
    "day" DATE NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "SmsCodeCount_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "ViewerRules" (
    "projectId" UUID NOT NULL,
    "addresses" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "domains" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "networks" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "issuer" TEXT,
    "clientId" TEXT,
    "clientSecret" TEXT,
    "admitsAllSignedOn" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ViewerRules_pkey" PRIMARY KEY ("projectId")
);

-- CreateTable
CREATE TABLE "Viewer" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "address" TEXT NOT NULL,
    "issuer" TEXT,
    "claims" JSONB NOT NULL DEFAULT '{}',
    "signedInAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Viewer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ViewerToken" (
    "id" UUID NOT NULL,
    "viewerId" UUID NOT NULL,
    "kind" "ViewerTokenKind" NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL DEFAULT '',
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "lastUsedAt" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3),

    CONSTRAINT "ViewerToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ViewerLink" (
    "id" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "address" TEXT NOT NULL,
    "next" TEXT NOT NULL DEFAULT '',
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ViewerLink_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Alias_ownId_idx" ON "Alias"("ownId");

-- CreateIndex
CREATE INDEX "Alias_alias_idx" ON "Alias"("alias");

-- CreateIndex
CREATE INDEX "ApprovalRequest_groupId_idx" ON "ApprovalRequest"("groupId");

-- CreateIndex
CREATE UNIQUE INDEX "ApprovalRequest_maintenanceId_groupId_key" ON "ApprovalRequest"("maintenanceId", "groupId");

-- CreateIndex
CREATE INDEX "ApprovalContact_recipientId_idx" ON "ApprovalContact"("recipientId");

-- CreateIndex
CREATE UNIQUE INDEX "ApprovalContact_requestId_recipientId_key" ON "ApprovalContact"("requestId", "recipientId");

-- CreateIndex
CREATE UNIQUE INDEX "CustomerGroup_projectId_key_key" ON "CustomerGroup"("projectId", "key");

-- CreateIndex
CREATE INDEX "CustomerRule_value_kind_idx" ON "CustomerRule"("value", "kind");

-- CreateIndex
CREATE INDEX "PageChange_transaction_idx" ON "PageChange"("transaction");

-- CreateIndex
CREATE INDEX "Mirror_projectId_idx" ON "Mirror"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "StatuspageImport_projectId_key" ON "StatuspageImport"("projectId");

-- CreateIndex
CREATE INDEX "Revision_projectId_id_idx" ON "Revision"("projectId", "id");

-- CreateIndex
CREATE INDEX "Revision_threadId_idx" ON "Revision"("threadId");

-- CreateIndex
CREATE INDEX "MaintenanceSeries_projectId_idx" ON "MaintenanceSeries"("projectId");

-- CreateIndex
CREATE INDEX "MaintenanceSeries_dueAt_idx" ON "MaintenanceSeries"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "SeriesWindow_maintenanceId_key" ON "SeriesWindow"("maintenanceId");

-- CreateIndex
CREATE UNIQUE INDEX "SignOnIdentity_memberId_issuer_key" ON "SignOnIdentity"("memberId", "issuer");

-- CreateIndex
CREATE UNIQUE INDEX "SignOnRule_projectId_claim_value_key" ON "SignOnRule"("projectId", "claim", "value");

-- CreateIndex
CREATE INDEX "Absence_componentId_idx" ON "Absence"("componentId");

-- CreateIndex
CREATE UNIQUE INDEX "Viewer_projectId_address_key" ON "Viewer"("projectId", "address");

-- CreateIndex
CREATE UNIQUE INDEX "ViewerToken_hash_key" ON "ViewerToken"("hash");

-- CreateIndex
CREATE INDEX "ViewerToken_viewerId_idx" ON "ViewerToken"("viewerId");

-- CreateIndex
CREATE INDEX "ViewerLink_projectId_address_idx" ON "ViewerLink"("projectId", "address");

-- CreateIndex
CREATE UNIQUE INDEX "Rendering_id_key" ON "Rendering"("id");

-- CreateIndex
CREATE INDEX "Maintenance_projectId_startsAt_idx" ON "Maintenance"("projectId", "startsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Report_replacesId_key" ON "Report"("replacesId");

-- CreateIndex
CREATE INDEX "StatusSpan_componentId_since_idx" ON "StatusSpan"("componentId", "since");

-- CreateIndex
CREATE INDEX "StatusSpan_causeId_idx" ON "StatusSpan"("causeId");

-- CreateIndex
CREATE INDEX "Incident_projectId_startedAt_idx" ON "Incident"("projectId", "startedAt");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_signOnRuleId_fkey" FOREIGN KEY ("signOnRuleId") REFERENCES "SignOnRule"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Alias" ADD CONSTRAINT "Alias_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApprovalRequest" ADD CONSTRAINT "ApprovalRequest_maintenanceId_fkey" FOREIGN KEY ("maintenanceId") REFERENCES "Maintenance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApprovalRequest" ADD CONSTRAINT "ApprovalRequest_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "CustomerGroup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApprovalContact" ADD CONSTRAINT "ApprovalContact_requestId_fkey" FOREIGN KEY ("requestId") REFERENCES "ApprovalRequest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ApprovalContact" ADD CONSTRAINT "ApprovalContact_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Brand" ADD CONSTRAINT "Brand_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CustomerGroup" ADD CONSTRAINT "CustomerGroup_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CustomerRule" ADD CONSTRAINT "CustomerRule_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "CustomerGroup"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FormerHostname" ADD CONSTRAINT "FormerHostname_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StatuspageImport" ADD CONSTRAINT "StatuspageImport_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_replacesId_fkey" FOREIGN KEY ("replacesId") REFERENCES "Report"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Revision" ADD CONSTRAINT "Revision_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PostmortemDraft" ADD CONSTRAINT "PostmortemDraft_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MaintenanceSeries" ADD CONSTRAINT "MaintenanceSeries_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeriesWindow" ADD CONSTRAINT "SeriesWindow_seriesId_fkey" FOREIGN KEY ("seriesId") REFERENCES "MaintenanceSeries"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SeriesWindow" ADD CONSTRAINT "SeriesWindow_maintenanceId_fkey" FOREIGN KEY ("maintenanceId") REFERENCES "Maintenance"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignOnIdentity" ADD CONSTRAINT "SignOnIdentity_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SignOnRule" ADD CONSTRAINT "SignOnRule_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Authenticator" ADD CONSTRAINT "Authenticator_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Absence" ADD CONSTRAINT "Absence_componentId_fkey" FOREIGN KEY ("componentId") REFERENCES "Component"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CutOff" ADD CONSTRAINT "CutOff_incidentId_fkey" FOREIGN KEY ("incidentId") REFERENCES "Incident"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SmsCodeCount" ADD CONSTRAINT "SmsCodeCount_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ViewerRules" ADD CONSTRAINT "ViewerRules_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Viewer" ADD CONSTRAINT "Viewer_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ViewerToken" ADD CONSTRAINT "ViewerToken_viewerId_fkey" FOREIGN KEY ("viewerId") REFERENCES "Viewer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ViewerLink" ADD CONSTRAINT "ViewerLink_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
