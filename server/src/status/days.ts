import { z } from 'zod';

/** An input's day, which is one of the project's time zone. */
export const day = z.iso
  .date({ error: 'Use a day such as 2027-03-01.', abort: true })
  .refine((given) => given >= '2000', 'Use a day since 2000.');
