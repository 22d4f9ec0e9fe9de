import type { CSSProperties, ReactNode } from 'react';
import { withTeamImages } from '../api/uploads.ts';
import { useProject } from '../shell/session.ts';

interface Props {
  title: string;
  html: string;
  /** Its links open in a tab of their own, where forms work. Otherwise they do nothing. */
  opensLinks?: boolean;
  style?: CSSProperties;
}

/** Shows a mail or a public page. It runs no script, and shares our origin only so that its images load. */
export function Frame({ title, html, opensLinks, style }: Props): ReactNode {
  const { slug } = useProject();
  return (
    <iframe
      title={title}
      sandbox={`allow-same-origin${opensLinks ? ' allow-popups allow-popups-to-escape-sandbox' : ''}`}
      srcDoc={`<base target="_blank">${withTeamImages(slug, html)}`}
      style={{ width: '100%', height: '70vh', border: '1px solid var(--line)', borderRadius: 8, ...style }}
    />
  );
}
