import { Button, Code, SimpleGrid, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate } from '../../api/mutate.ts';
import type { TemplateKeyInput } from '../../generated/graphql.ts';
import { confirmFirst } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/Form.tsx';
import { Aside, Panel } from '../../ui/Page.tsx';
import { useApiForm } from '../../ui/useApiForm.ts';
import { type MessageType, TemplateReset, TemplateSave } from './operations.ts';
import { Preview } from './Preview.tsx';
import classes from './templates.module.css';

interface Props {
  of: MessageType;
  name: TemplateKeyInput;
  template: { title: string; body: string; edited: boolean };
}

export function Editor({ of, name, template: { title, body, edited } }: Props): ReactNode {
  const form = useApiForm({
    initialValues: { title, body },
    submit: (values) => mutate(TemplateSave, { ...name, ...values }),
    stored: true,
    done: 'The template is saved.',
  });
  const reset = (): void =>
    confirmFirst({
      title: 'Go back to the default?',
      consequence: 'Your wording for this channel and language is lost.',
      label: 'Reset',
      run: () => mutate(TemplateReset, name).then(form.reset),
    });
  const source = { autosize: true, spellCheck: false, classNames: { input: classes.source } };

  return (
    <>
      <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg" style={{ alignItems: 'start' }}>
        <Panel title="Template">
          <Form
            form={form}
            submitLabel="Save"
            actions={
              edited && (
                <Button variant="default" onClick={reset}>
                  Reset to default
                </Button>
              )
            }
          >
            <Textarea
              label={name.medium === 'MAIL' ? 'Subject' : 'Title'}
              {...source}
              {...form.getInputProps('title')}
            />
            <Textarea
              label="Body"
              description="Markdown with Liquid. The link, and the closing of a mail, are added for you."
              minRows={8}
              maxRows={22}
              {...source}
              {...form.getInputProps('body')}
            />
          </Form>
        </Panel>
        <Preview of={of} name={name} wording={form.values} />
      </SimpleGrid>
      <Panel title="Variables">
        <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} verticalSpacing="xs">
          {of.variables.map(({ name, description }) => (
            <div key={name}>
              <Code>{`{{ ${name} }}`}</Code>
              <Aside>{description}</Aside>
            </div>
          ))}
        </SimpleGrid>
      </Panel>
    </>
  );
}
