import { z } from 'zod';
import { host, port, timeoutSeconds } from './fields.ts';
import type { CheckKind } from './kind.ts';

const input = z.object({ host, port, timeoutSeconds });
type Settings = z.infer<typeof input>;

export const tcp: CheckKind<Settings, Settings> = {
  input,
  settle: (given) => given,
  show: (settings) => settings,
  caller: {
    field: 'host',
    endpoint: (given) => given,
    unanswered: 'FAILING',
    timeoutSeconds: (settings) => settings.timeoutSeconds,
    async call(settings, { http, signal }) {
      await http.connect(settings, signal);
      return { outcome: 'PASSING', message: 'The connection was accepted.' };
    },
  },
};
