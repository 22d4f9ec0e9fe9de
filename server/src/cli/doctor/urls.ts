import { once } from 'node:events';
import { WebSocket } from 'undici';
import type { Settings } from '../../platform/settings.ts';
import { isLoopback } from '../../platform/urls.ts';
import { type Diagnosis, diagnosesOf } from './diagnosis.ts';

const TIMEOUT_MS = 10_000;

export async function checkUrls({ publicUrl, hooksUrl, smtp }: Settings): Promise<Diagnosis[]> {
  const { ok, note, fail } = diagnosesOf('Public URL');
  const hooks = diagnosesOf('Hooks URL');

  const problem = (await problemAt(publicUrl, 'BELFRY_PUBLIC_URL')) ?? (await socketProblemAt(publicUrl));
  const diagnoses = [problem ? fail(problem) : ok(`${publicUrl} answers, and passes WebSockets.`)];
  if (hooksUrl !== publicUrl) {
    const problem = await problemAt(hooksUrl, 'BELFRY_HOOKS_URL');
    diagnoses.push(problem ? hooks.fail(problem) : hooks.ok(`${hooksUrl} answers.`));
  }
  if (smtp && isLoopback(hooksUrl)) {
    const variable = hooksUrl === publicUrl ? 'BELFRY_PUBLIC_URL' : 'BELFRY_HOOKS_URL';
    diagnoses.push(
      note(`Links in mail work only on this machine. Set ${variable} to what readers can reach.`),
    );
  }
  return diagnoses;
}

async function problemAt(base: string, variable: string): Promise<string | null> {
  const url = `${base}/readyz`;
  try {
    const response = await fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
    if ((await response.text()) === 'ready\n') return null;
    return `${url} answers with status ${response.status}, and not as a ready Belfry does. Check ${variable}, and that the proxy passes the whole path on.`;
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    return `${url} does not answer (${message || code}). Start Belfry, or check ${variable} and the proxy.`;
  }
}

async function socketProblemAt(base: string): Promise<string | null> {
  const socket = new WebSocket(`${base}/graphql`, 'graphql-transport-ws');
  try {
    await once(socket, 'open', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return null;
  } catch {
    return `${base}/graphql takes no WebSocket, which the console's live views need. Let the proxy pass the Upgrade header to the api role.`;
  } finally {
    socket.close();
  }
}
