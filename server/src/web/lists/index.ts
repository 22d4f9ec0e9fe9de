export { listFileRoutes } from './files.ts';
export { feedbackRoutes } from './hooks.ts';
