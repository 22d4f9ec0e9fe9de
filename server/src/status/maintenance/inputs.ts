import { z } from 'zod';
import { MaintenanceNotice } from '../../generated/prisma/client.ts';
import { idempotencyKey } from '../../platform/idempotency.ts';
import { ifGiven, line, text } from '../../platform/input.ts';
import { key } from '../../platform/names.ts';
import { opening } from '../incidents/inputs.ts';
import { MAX_COMPONENTS } from '../layout.ts';
import { projectSettings } from '../projects.ts';

const { title, body, impact, silent, onlyFor } = opening.shape;
const time = line(100);

const details = z.object({
  impact,
  timeZone: projectSettings.shape.timeZone,
  components: ifGiven(z.array(key).max(MAX_COMPONENTS, 'This lists more than a project can have.')),
  onlyFor,
  autoComplete: ifGiven(z.boolean()),
  notices: ifGiven(z.array(z.enum(MaintenanceNotice)).transform((notices) => [...new Set(notices)])),
});

export const newMaintenance = details.extend({
  title,
  body,
  startsAt: time,
  endsAt: time,
  silent,
  idempotencyKey,
});

/** What may be said on starting, completing or cancelling. */
export const remark = z.object({ body: ifGiven(text(50_000)) });

export const maintenanceChanges = details.extend({
  body: ifGiven(body),
  title: ifGiven(title),
  startsAt: ifGiven(time),
  endsAt: ifGiven(time),
  notify: ifGiven(z.boolean()),
  silent,
  idempotencyKey,
});
