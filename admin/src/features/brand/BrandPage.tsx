import { ColorInput, Grid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import type { BrandSettingsFragment } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Form } from '../../ui/Form.tsx';
import { MarkdownInput } from '../../ui/Markdown.tsx';
import { Page, Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { Declared } from '../projects/Declared.tsx';
import { ImageInput } from './ImageInput.tsx';
import { BrandQuery, BrandUpdate, type BrandValues } from './operations.ts';
import { Preview } from './Preview.tsx';

export default function BrandPage(): ReactNode {
  const result = useProjectQuery(BrandQuery);
  return (
    <Page title="Brand" description="How the status page, its forms, the widget and your mail look.">
      <Loaded result={result}>{({ brand }) => <Designer brand={brand} />}</Loaded>
    </Page>
  );
}

function Designer({ brand }: { brand: BrandSettingsFragment }): ReactNode {
  const { slug } = useProject();
  const form = useApiForm<BrandValues>({
    initialValues: {
      logo: brand.logo ?? '',
      darkLogo: brand.darkLogo ?? '',
      favicon: brand.favicon ?? '',
      accent: brand.accent ?? '',
      siteUrl: brand.siteUrl ?? '',
      supportUrl: brand.supportUrl ?? '',
      introduction: brand.introduction ?? '',
      footer: brand.footer ?? '',
      css: brand.css ?? '',
    },
    submit: (_values, { changes }) => mutate(BrandUpdate, { project: slug, ...changes }),
    stored: true,
    done: 'Brand saved.',
  });

  return (
    <Grid>
      <Grid.Col span={{ base: 12, lg: 5 }}>
        <Panel title="Look">
          <Declared declared={brand.declared}>
            <Form form={form} submitLabel="Save" tall>
              <ImageInput label="Logo" imageUse="logo" {...form.getInputProps('logo')} />
              <ImageInput label="Logo on dark" imageUse="logo" dark {...form.getInputProps('darkLogo')} />
              <ImageInput label="Favicon" imageUse="favicon" {...form.getInputProps('favicon')} />
              <ColorInput
                label="Accent colour"
                description="For buttons and links. Links get a darker or lighter shade if they need one to be readable."
                placeholder="#3049c4"
                withEyeDropper={false}
                fixOnBlur={false}
                {...form.getInputProps('accent')}
              />
              <TextInput
                label="Your site"
                type="url"
                placeholder="https://example.com"
                {...form.getInputProps('siteUrl')}
              />
              <TextInput
                label="Support"
                placeholder="A URL or an e-mail address"
                {...form.getInputProps('supportUrl')}
              />
              <MarkdownInput
                label="Introduction"
                description="At the top of the page."
                minRows={2}
                {...form.getInputProps('introduction')}
              />
              <MarkdownInput
                label="Footer"
                description="At the foot of the page and of every mail."
                minRows={2}
                {...form.getInputProps('footer')}
              />
              <Textarea
                label="Custom CSS"
                description="For the page and its forms. It can load nothing from elsewhere."
                autosize
                minRows={3}
                maxRows={16}
                spellCheck={false}
                styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
                {...form.getInputProps('css')}
              />
            </Form>
          </Declared>
        </Panel>
      </Grid.Col>
      <Grid.Col span={{ base: 12, lg: 7 }}>
        <div style={{ position: 'sticky', top: 72 }}>
          <Preview values={form.values} />
        </div>
      </Grid.Col>
    </Grid>
  );
}
