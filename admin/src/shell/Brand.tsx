import type { ReactNode } from 'react';
import mark from './mark.svg';
import classes from './shell.module.css';

export function Brand(): ReactNode {
  return (
    <span className={classes.brand}>
      <img src={mark} alt="" width={34} height={34} />
      <span>Belfry</span>
    </span>
  );
}
