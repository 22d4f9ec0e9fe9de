import { shared as config } from '../../vitest.config.ts';

export default { ...config, test: { ...config.test, include: ['test/upgrade/write-fixture.ts'] } };
