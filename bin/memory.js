// Node's defaults are made for a program that has the machine to itself. These keep a worker small.
import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const YOUNG_BYTES = 8 * 2 ** 20;

// On a large machine, V8 would let a fan-out's garbage grow to four times the live heap before collecting it.
setFlagsFromString('--heap-growing-percent=30');

// Optimising Prisma's query compiler takes memory that is never given back, and its plans are cached anyway.
setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');

// V8 takes a limit for its young generation only on the command line, so its growth is switched off at that size.
// It shrinks when the process is idle, and may then grow again.
let mayGrow = true;
new PerformanceObserver(() => {
  const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space');
  const hasRoom = young.space_size < YOUNG_BYTES;
  if (hasRoom !== mayGrow) setFlagsFromString(`--semi-space-growth-factor=${hasRoom ? 2 : 1}`);
  mayGrow = hasRoom;
}).observe({ type: 'gc' });

// A mail is too large for Node's pool of 8 KB, and memory of its own is slow to allocate and to collect.
Buffer.poolSize = 64 * 1024;
