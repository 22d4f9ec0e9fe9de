import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.ts';

/** One JSON object a line, on standard output unless a destination is given. */
export function createLog(level: Settings['logLevel'], destination?: DestinationStream): Logger {
  return pino(
    { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
}
