import {
  Anchor,
  Box,
  Button,
  Checkbox,
  Code,
  ColorInput,
  CopyButton,
  NativeSelect,
  SimpleGrid,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { createElement, type ReactNode } from 'react';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import { useProject } from '../../shell/session.ts';
import { Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { languageLabels, optionsOf } from '../../ui/vocabulary.ts';
import { attributesOf, type Look, snippetOf, variablesOf } from './snippet.ts';

const EmbedQuery = graphql(`
  query Embed($slug: String!) {
    project(slug: $slug) {
      widgetUrl
      mirrorUrl
      hostedPageUrl
    }
  }
`);

const themes = [
  { value: '', label: "The visitor's" },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

const languages = [{ value: '', label: "The project's" }, ...optionsOf(languageLabels)];

/** On the console's own origin, since its policy allows scripts from no other. */
const besideConsole = (file: string): string => new URL(`../${file}`, document.baseURI).href;

export default function EmbedPage(): ReactNode {
  const result = useProjectQuery(EmbedQuery);
  return (
    <Page
      title="Widget"
      description="Paste two lines into any page. Visitors see the current status, and can subscribe."
      actions={
        <Button component="a" variant="default" href={result.data?.hostedPageUrl} target="_blank">
          Open the hosted page
        </Button>
      }
    >
      <Loaded result={result}>
        {({ widgetUrl, mirrorUrl }) => <Designer widgetUrl={widgetUrl} mirrorUrl={mirrorUrl} />}
      </Loaded>
    </Page>
  );
}

function Designer({ widgetUrl, mirrorUrl }: { widgetUrl: string; mirrorUrl: string | null }): ReactNode {
  const { slug } = useProject();
  const form = useForm<Look>({ initialValues: { theme: '', lang: '', accent: '', hostsWorker: false } });
  const look = form.getValues();
  const snippet = snippetOf(widgetUrl, slug, look, mirrorUrl);
  const copy = (
    <CopyButton value={snippet}>
      {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
    </CopyButton>
  );
  return (
    <>
      <Panel title="Preview" description="This is the real widget: subscribing here subscribes you.">
        <script src={besideConsole('widget.js')} async />
        <Box py="xl" px="xs" ta="center" bdrs="md" bd="1px dashed var(--mantine-color-default-border)">
          {createElement('belfry-subscribe', {
            ...attributesOf(slug, look),
            'service-worker': besideConsole('belfry-sw.js'),
            style: variablesOf(look),
          })}
        </Box>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          <NativeSelect label="Theme" data={themes} {...form.getInputProps('theme')} />
          <NativeSelect label="Language" data={languages} {...form.getInputProps('lang')} />
          <ColorInput
            label="Accent"
            placeholder="#3049c4"
            withEyeDropper={false}
            {...form.getInputProps('accent')}
          />
        </SimpleGrid>
      </Panel>
      <Panel title="Snippet" actions={copy}>
        <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {snippet}
        </Code>
        <Checkbox
          label="My site hosts the service worker"
          description={
            <>
              Put{' '}
              <Anchor inherit underline="always" href={besideConsole('belfry-sw.js')} download>
                belfry-sw.js
              </Anchor>{' '}
              at the top of your site, and the bell works in place. Otherwise it opens a small window.
            </>
          }
          {...form.getInputProps('hostsWorker', { type: 'checkbox' })}
        />
      </Panel>
    </>
  );
}
