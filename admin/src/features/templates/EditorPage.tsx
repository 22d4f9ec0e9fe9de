import { Group, NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { useApiQuery, useProjectQuery } from '../../api/query.ts';
import type { MessageMedium, TemplateKeyInput } from '../../generated/graphql.ts';
import { useProject } from '../../shell/session.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loaded, NotFound } from '../../ui/states.tsx';
import { mayDiscardEdits } from '../../ui/unsaved.ts';
import { languageLabels, mediumLabels } from '../../ui/vocabulary.ts';
import { Editor } from './Editor.tsx';
import { MediumSwitch } from './MediumSwitch.tsx';
import { MembersNote } from './MembersNote.tsx';
import { type MessageType, MessageTypes, TemplateInUse } from './operations.ts';

export default function EditorPage(): ReactNode {
  const { type } = useParams();
  return (
    <Loaded result={useProjectQuery(MessageTypes)}>
      {({ messageTypes, language }) => {
        const found = messageTypes.find((each) => each.type === type);
        return found ? <Wordings key={type} of={found} projectLanguage={language} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function Wordings({ of, projectLanguage }: { of: MessageType; projectLanguage: string }): ReactNode {
  const { slug } = useProject();
  const [medium, setMedium] = useState<MessageMedium>('MAIL');
  const [language, setLanguage] = useState(
    Object.keys(languageLabels).find((code) => projectLanguage.startsWith(code)) ?? 'en',
  );
  const { on, editedLanguages } = of.media.find((each) => each.medium === medium)!;
  const unedited = Object.keys(languageLabels).filter((code) => !editedLanguages.includes(code));

  return (
    <Page title={of.type} description={of.description} parent={{ path: 'templates', label: 'Templates' }}>
      <Group align="flex-end">
        <NativeSelect
          label="Channel"
          data={of.media.map((each) => option(each.medium, mediumLabels, each.editedLanguages.length > 0))}
          value={medium}
          onChange={(event) => mayDiscardEdits() && setMedium(event.currentTarget.value as MessageMedium)}
        />
        <NativeSelect
          label="Language"
          data={Object.keys(languageLabels).map((code) =>
            option(code, languageLabels, editedLanguages.includes(code)),
          )}
          value={language}
          onChange={(event) => mayDiscardEdits() && setLanguage(event.currentTarget.value)}
        />
        {of.switchable && (
          <Group gap="xs" h={36}>
            <MediumSwitch of={of} medium={medium} />
            <Text size="sm">{on ? 'Sent on this channel' : 'Not sent on this channel'}</Text>
          </Group>
        )}
      </Group>
      {medium === 'MAIL' && <MembersNote of={of} />}
      {editedLanguages.length > 0 && unedited.length > 0 && (
        <Notice tone="note">
          Readers of {unedited.map((code) => languageLabels[code]).join(' and ')} still get the default
          wording.
        </Notice>
      )}
      <Wording
        key={`${medium} ${language}`}
        of={of}
        name={{ project: slug, eventType: of.type, medium, language }}
      />
    </Page>
  );
}

function Wording({ of, name }: { of: MessageType; name: TemplateKeyInput }): ReactNode {
  const { data, error } = useApiQuery(TemplateInUse, { input: name });
  return (
    <Loaded result={{ data: data?.template, error }}>
      {(template) => <Editor of={of} name={name} template={template} />}
    </Loaded>
  );
}

function option(
  value: string,
  labels: Record<string, string>,
  edited: boolean,
): { value: string; label: string } {
  return { value, label: `${labels[value]}${edited ? ' (edited)' : ''}` };
}
