import { Box } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import classes from '../../shell/shell.module.css';

const PageUrlQuery = graphql(`
  query StatusPageLink($slug: String!) {
    project(slug: $slug) {
      hostedPageUrl
    }
  }
`);

export default function StatusPageLink(): ReactNode {
  const url = useProjectQuery(PageUrlQuery).data?.hostedPageUrl;
  if (!url) return null;
  return (
    <Box
      component="a"
      href={url}
      target="_blank"
      className={classes.headerButton}
      td="none"
      aria-label="Open the status page"
    >
      <Box component="span" visibleFrom="sm">
        Status page
      </Box>
      <IconExternalLink size={19} aria-hidden />
    </Box>
  );
}
