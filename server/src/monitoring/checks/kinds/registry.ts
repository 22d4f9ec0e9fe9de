import type { CheckKind } from './kind.ts';
import { certificate } from './certificate.ts';
import { heartbeat } from './heartbeat.ts';
import { http } from './http.ts';
import { prometheus } from './prometheus.ts';
import { tcp } from './tcp.ts';

/** By the names under which they are stored, and given in the API. */
export const checkKinds: Record<string, CheckKind> = { http, tcp, certificate, heartbeat, prometheus };
