import { expect, test } from 'vitest';
import { day } from '../../src/status/days.ts';

test.each([
  ['01/03/2024', 'Use a day such as 2027-03-01.'],
  ['1999-03-01', 'Use a day since 2000.'],
])('%s is refused for its one true cause', (given, message) => {
  expect(day.safeParse(given).error?.issues).toMatchObject([{ message }]);
});
