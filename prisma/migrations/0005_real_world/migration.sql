-- CreateEnum
CREATE TYPE "RecipientFault" AS ENUM ('MAILBOX', 'OTHER');

-- AlterEnum
ALTER TYPE "ActorKind" ADD VALUE 'CONFIGURATION_FILE';

-- AlterEnum
ALTER TYPE "Sending" ADD VALUE 'HELD';

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "resetRound" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "deactivatedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Invitation" ADD COLUMN     "keyHash" BYTEA;

-- AlterTable
ALTER TABLE "Alarm" ADD COLUMN     "heldSince" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Recipient" ADD COLUMN     "doubtedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Delivery" DROP COLUMN "urgent",
ADD COLUMN     "doubtedAt" TIMESTAMPTZ(3),
ADD COLUMN     "earlierFailure" TEXT,
ADD COLUMN     "fault" "RecipientFault",
ADD COLUMN     "priority" SMALLINT NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "Lane" ADD COLUMN     "failedAt" TIMESTAMPTZ(3),
ADD COLUMN     "failoverCause" TEXT,
ADD COLUMN     "failure" TEXT;

-- AlterTable
ALTER TABLE "RateLimit" ADD COLUMN     "connections" INTEGER,
ADD COLUMN     "learntAt" TIMESTAMPTZ(3),
ADD COLUMN     "lesson" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "perSecond" DOUBLE PRECISION,
ADD COLUMN     "refusingSince" TIMESTAMPTZ(3),
ADD COLUMN     "sent" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "wasPaused" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Installation" ADD COLUMN     "restoredAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "ImportSighting" ADD COLUMN     "standing" JSONB;

-- AlterTable
ALTER TABLE "Destination" ADD COLUMN     "deleted" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Subscriber" ADD COLUMN     "unsubscribedAt" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "KeyedCall" (
    "projectId" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "made" JSONB NOT NULL,

    CONSTRAINT "KeyedCall_pkey" PRIMARY KEY ("projectId","action","key")
);

-- CreateTable
CREATE TABLE "MailOptOut" (
    "memberId" UUID NOT NULL,
    "projectId" UUID NOT NULL,
    "kind" "NotificationKind" NOT NULL,

    CONSTRAINT "MailOptOut_pkey" PRIMARY KEY ("memberId","projectId","kind")
);

-- CreateTable
CREATE TABLE "FloodWindow" (
    "recipientId" INTEGER NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "room" INTEGER NOT NULL,
    "threadIds" UUID[],
    "worstRank" INTEGER,
    "waiting" BOOLEAN NOT NULL,

    CONSTRAINT "FloodWindow_pkey" PRIMARY KEY ("recipientId")
);

-- CreateTable
CREATE TABLE "ImportMention" (
    "importId" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "address" TEXT NOT NULL,

    CONSTRAINT "ImportMention_pkey" PRIMARY KEY ("importId","position","address")
);

-- CreateTable
CREATE TABLE "TemplateFault" (
    "projectId" UUID NOT NULL,
    "eventType" TEXT NOT NULL,
    "medium" TEXT NOT NULL,
    "language" TEXT NOT NULL,
    "cause" TEXT NOT NULL,
    "failedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "TemplateFault_pkey" PRIMARY KEY ("projectId","eventType","medium","language")
);

-- CreateIndex
CREATE INDEX "ImportMention_address_idx" ON "ImportMention"("address");

-- AddForeignKey
ALTER TABLE "KeyedCall" ADD CONSTRAINT "KeyedCall_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailOptOut" ADD CONSTRAINT "MailOptOut_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailOptOut" ADD CONSTRAINT "MailOptOut_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FloodWindow" ADD CONSTRAINT "FloodWindow_recipientId_fkey" FOREIGN KEY ("recipientId") REFERENCES "Recipient"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportMention" ADD CONSTRAINT "ImportMention_importId_position_fkey" FOREIGN KEY ("importId", "position") REFERENCES "ImportRefusal"("importId", "position") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TemplateFault" ADD CONSTRAINT "TemplateFault_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
