import { PreviewResolver } from './preview-resolver.ts';
import { TemplateResolver } from './template-resolver.ts';

export const resolvers = [PreviewResolver, TemplateResolver] as const;
