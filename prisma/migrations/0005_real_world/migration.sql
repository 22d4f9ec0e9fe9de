-- AlterTable
ALTER TABLE "RateLimit" ADD COLUMN     "perSecond" DOUBLE PRECISION;
