import { mutate } from '../../api/mutate.ts';
import type { AudiencePreviewInput } from '../../generated/graphql.ts';
import {
  IncidentRestore,
  IncidentRestoreUpdate,
  IncidentRetract,
  IncidentRetractUpdate,
  MaintenanceRestore,
  MaintenanceRetract,
} from './operations.ts';

interface Choices {
  body?: string;
  notify?: boolean;
}

interface Action {
  consequence: string;
  preview(choices: Choices): AudiencePreviewInput;
  run(choices: Choices): Promise<unknown>;
}

/** Something that can be retracted, and put back. */
export interface Subject {
  noun: string;
  retract: Action;
  restore: Action;
}

export function incidentSubject(incident: string): Subject {
  return {
    noun: 'incident',
    retract: {
      consequence:
        'It leaves the status page, the feeds and the uptime at once. Its unsent messages stop, and its pagers are resolved. The team still sees it here, and an admin can put it back.',
      preview: (choices) => ({ incidentRetract: { incident, ...choices } }),
      run: (choices) => mutate(IncidentRetract, { incident, ...choices }),
    },
    restore: {
      consequence:
        'It returns to the status page, and counts for the uptime as if it had never been retracted. If it is open, it stays so until someone resolves it.',
      preview: (choices) => ({ incidentRestore: { incident, ...choices } }),
      run: (choices) => mutate(IncidentRestore, { incident, ...choices }),
    },
  };
}

export function updateSubject(update: string): Subject {
  return {
    noun: 'update',
    retract: {
      consequence:
        'Its text leaves the status page and every unsent message. If it is the latest update, the status, severity, title and components go back to how they were before it.',
      preview: (choices) => ({ incidentRetractUpdate: { update, ...choices } }),
      run: (choices) => mutate(IncidentRetractUpdate, { update, ...choices }),
    },
    restore: {
      consequence: 'It returns to the timeline. If it is the latest update, what it changed holds again.',
      preview: (choices) => ({ incidentRestoreUpdate: { update, ...choices } }),
      run: (choices) => mutate(IncidentRestoreUpdate, { update, ...choices }),
    },
  };
}

export function maintenanceSubject(maintenance: string): Subject {
  return {
    noun: 'maintenance',
    retract: {
      consequence:
        'For maintenance that was announced in error. It leaves the status page and the calendar at once, and its unsent messages stop. The team still sees it here, and an admin can put it back.',
      preview: (choices) => ({ maintenanceRetract: { maintenance, ...choices } }),
      run: (choices) => mutate(MaintenanceRetract, { maintenance, ...choices }),
    },
    restore: {
      consequence: 'It returns to the status page, and starts and ends at its times.',
      preview: (choices) => ({ maintenanceRestore: { maintenance, ...choices } }),
      run: (choices) => mutate(MaintenanceRestore, { maintenance, ...choices }),
    },
  };
}
