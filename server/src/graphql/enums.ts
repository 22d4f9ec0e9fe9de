import { ComponentStatus, IncidentStatus, Notation, Role, Severity } from '../generated/prisma/enums.ts';
import { describeEnum } from './describe.ts';

export { ComponentStatus, IncidentStatus, Notation, Role, Severity };

describeEnum(Severity, 'Severity', 'How bad something is.', {
  CRITICAL: 'Rank 1, the worst.',
  MAJOR: 'Rank 2.',
  MINOR: 'Rank 3.',
  INFO: 'Rank 4.',
});

describeEnum(IncidentStatus, 'IncidentStatus', 'How far the work on an incident has come.', {
  INVESTIGATING: 'The cause is not known yet.',
  IDENTIFIED: 'The cause is known.',
  MONITORING: 'A fix is in place, and is being watched.',
  RESOLVED: 'It is over.',
});

describeEnum(ComponentStatus, 'ComponentStatus', 'How well a component works.', {
  OPERATIONAL: 'It works.',
  DEGRADED_PERFORMANCE: 'It works, but slowly.',
  PARTIAL_OUTAGE: 'It fails for some.',
  MAJOR_OUTAGE: 'It is down.',
  UNDER_MAINTENANCE: 'It is being worked on.',
});

describeEnum(Notation, 'Notation', 'How a project writes a severity.', {
  WORDS: 'As in "Critical".',
  SEV: 'As in "SEV-1".',
  P: 'As in "P1".',
});

describeEnum(Role, 'Role', 'What a member or an API key may do in a project.', {
  VIEWER: 'Reads, and changes nothing.',
  RESPONDER: 'Also handles incidents and maintenance, and sets the status of components.',
  ADMIN: 'Also manages components, subscribers, destinations, routes, templates, members, keys and settings.',
});
