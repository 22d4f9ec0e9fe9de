import { Button, NativeSelect, PasswordInput, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import { useProjectQuery } from '../../api/query.ts';
import { graphql } from '../../generated/gql.ts';
import type { MirrorQuery } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Panel } from '../../ui/Page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/Time.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { Declared } from '../projects/Declared.tsx';

const SettingsQuery = graphql(`
  query Mirror($slug: String!) {
    project(slug: $slug) {
      mirrorFolder
      mirror {
        url
        currentAt
        failure
        declared
        bucket {
          url
          region
          accessKeyId
        }
      }
    }
  }
`);

const MirrorSet = graphql(`
  mutation MirrorSet($input: MirrorSetInput!) {
    mirrorSet(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

const MirrorRemove = graphql(`
  mutation MirrorRemove($input: MirrorRemoveInput!) {
    mirrorRemove(input: $input) {
      userErrors {
        ...Mistake
      }
    }
  }
`);

type Stored = NonNullable<MirrorQuery['project']>;

export default function MirrorSettings(): ReactNode {
  const result = useProjectQuery(SettingsQuery, {}, { poll: true });
  return (
    <Panel
      title="Mirror"
      description="A copy of the status page as static files. Served from elsewhere, it stays up while Belfry is down."
    >
      <Loaded result={result}>
        {(stored) => (
          <>
            {stored.mirror && <State {...stored.mirror} />}
            <Declared declared={stored.mirror?.declared ?? false}>
              <MirrorForm {...stored} />
            </Declared>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function State({ currentAt, failure }: NonNullable<Stored['mirror']>): ReactNode {
  return (
    <>
      {failure && (
        <Notice tone="bad" title="Belfry cannot write to the mirror, and keeps trying.">
          {failure}
        </Notice>
      )}
      <Text size="sm">
        {currentAt ? (
          <>
            Last brought up to date: <Time at={currentAt} />
          </>
        ) : (
          'It has not been written yet.'
        )}
      </Text>
    </>
  );
}

function MirrorForm({ mirror, mirrorFolder }: Stored): ReactNode {
  const { slug: project } = useProject();
  const form = useApiForm({
    initialValues: {
      folder: String(mirror !== null && mirror.bucket === null),
      url: mirror?.url ?? '',
      bucketUrl: mirror?.bucket?.url ?? '',
      region: mirror?.bucket?.region ?? '',
      accessKeyId: mirror?.bucket?.accessKeyId ?? '',
      secretAccessKey: '',
    },
    submit({ folder, url, bucketUrl, region, accessKeyId, secretAccessKey }) {
      const bucket = {
        url: bucketUrl,
        region: region || null,
        accessKeyId,
        secretAccessKey: secretAccessKey || null,
      };
      return mutate(MirrorSet, {
        project,
        url: url || null,
        ...(folder === 'true' ? { folder: true } : { bucket }),
      });
    },
    fieldOf: (path) => (path.join('.') === 'bucket.url' ? ['bucketUrl'] : path.slice(-1)),
    stored: true,
    done: 'Mirror saved.',
  });
  const remove = (): void =>
    confirmFirst({
      title: 'Remove the mirror?',
      consequence: 'Belfry removes the files that it wrote there.',
      label: 'Remove',
      run: () => mutate(MirrorRemove, { project }),
    });
  const places = [
    { value: 'false', label: 'An S3-compatible bucket' },
    {
      value: 'true',
      label: `A folder${mirrorFolder ? `: ${mirrorFolder}` : ' (needs BELFRY_MIRROR_DIR)'}`,
      disabled: !mirrorFolder,
    },
  ];

  return (
    <Form
      form={form}
      submitLabel="Save mirror"
      actions={
        mirror && (
          <Button variant="default" onClick={remove}>
            Remove mirror
          </Button>
        )
      }
    >
      <NativeSelect label="Keep it in" data={places} {...form.getInputProps('folder')} />
      {form.values.folder === 'false' && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TextInput
            label="Bucket URL"
            placeholder="https://s3.eu-central-1.amazonaws.com/example-status"
            {...form.getInputProps('bucketUrl')}
          />
          <TextInput label="Region" placeholder="us-east-1" {...form.getInputProps('region')} />
          <TextInput label="Access key ID" autoComplete="off" {...form.getInputProps('accessKeyId')} />
          <PasswordInput
            label="Secret access key"
            placeholder={mirror?.bucket ? 'Leave it empty to keep it' : ''}
            autoComplete="new-password"
            {...form.getInputProps('secretAccessKey')}
          />
        </SimpleGrid>
      )}
      <TextInput
        label="Public URL"
        description="Where visitors reach the mirror. With it, the widget's snippet falls back to the mirror."
        placeholder="https://status-mirror.example.com"
        {...form.getInputProps('url')}
      />
    </Form>
  );
}
