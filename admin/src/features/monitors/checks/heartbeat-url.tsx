import { Code } from '@mantine/core';
import { openDialog } from '../../../ui/Dialog.tsx';
import { SecretDialog } from '../../../ui/SecretDialog.tsx';

/** For the answer of any mutation that may have made one. */
export function showHeartbeatUrl({ heartbeatUrl }: { heartbeatUrl: string | null }): void {
  if (!heartbeatUrl) return;
  openDialog(
    <SecretDialog title="The heartbeat’s URL" secret={heartbeatUrl}>
      Have the job run this each time it has succeeded:
      <Code display="block" mt="xs" p="sm" style={{ userSelect: 'all' }}>
        curl -fsS --max-time 10 --retry 3 {heartbeatUrl}
      </Code>
    </SecretDialog>,
  );
}
