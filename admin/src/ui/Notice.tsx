import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './ui.module.css';

const icons = {
  good: IconCircleCheck,
  note: IconInfoCircle,
  caution: IconAlertTriangle,
  bad: IconAlertTriangle,
};

interface Props {
  tone: keyof typeof icons;
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone, title, action, children }: Props): ReactNode {
  const Picture = icons[tone];
  return (
    <div className={classes.notice} data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Picture size={18} aria-hidden />
      <div>
        <div>
          {title && <strong>{title} </strong>}
          {children}
        </div>
        {action}
      </div>
    </div>
  );
}
