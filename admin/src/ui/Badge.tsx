import type { ReactNode } from 'react';
import type { Severity } from '../generated/graphql.ts';
import { useProject } from '../shell/session.ts';
import classes from './ui.module.css';
import { severities, type Term } from './vocabulary.ts';

export function Badge({ label, tone }: Term): ReactNode {
  return (
    <span className={classes.badge} data-tone={tone}>
      {label}
    </span>
  );
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge {...severities(useProject().notation)[severity]} />;
}
