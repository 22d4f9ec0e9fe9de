-- AlterTable
ALTER TABLE "Maintenance" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Incident" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "IncidentUpdate" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);
