-- AlterTable
ALTER TABLE "Maintenance" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "Project" ADD COLUMN     "ownOrigin" TEXT;

-- AlterTable
ALTER TABLE "Incident" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "IncidentUpdate" ADD COLUMN     "retractedAt" TIMESTAMPTZ(3);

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

-- AddForeignKey
ALTER TABLE "Brand" ADD CONSTRAINT "Brand_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE;
