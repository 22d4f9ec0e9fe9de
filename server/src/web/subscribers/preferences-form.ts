import { followable } from '../../audience/subscribers/choices.ts';
import { isByEmail } from '../../audience/subscribers/email/kind.ts';
import type { LinkedSubscriber } from '../../audience/subscribers/links.ts';
import type { Preferences } from '../../audience/subscribers/preferences.ts';
import { visibleToSubscriber } from '../../audience/subscribers/visible.ts';
import { Severity, Topic } from '../../generated/prisma/enums.ts';
import { languages } from '../../messages/languages/index.ts';
import { html, type Html } from '../../page/render/html.ts';
import { componentTicks, nameField, select, tick } from './fields.ts';
import { isSubmitted, languageName, type ProjectVisit, severityName, type Visit } from './frame.ts';
import { editedValues, preferencesIn, shownFields, storedValues, valuesOf } from './preferences-values.ts';

type Option = [value: string, text: string];

const timeZones = ['UTC', ...Intl.supportedValuesOf('timeZone')];
const hours = Array.from({ length: 24 }, (_, hour) => hour);
const languageOptions = [...languages.keys()].map((tag): Option => [tag, languageName(tag)]);

/** Shows what is stored, and after a mistake the edits too. `first` are fields to go above the others. */
export async function preferencesForm(
  visit: ProjectVisit,
  subscriber: LinkedSubscriber,
  first: Html | false,
): Promise<Html> {
  const { services, project, words } = visit;
  const stored = await storedValues(visit, subscriber);
  const shown = isSubmitted(visit) ? editedValues(visit, stored) : valuesOf(stored);
  const values = preferencesIn(shown, subscriber);
  const visible = await visibleToSubscriber(services.db, subscriber);
  const ticks = await componentTicks(visit, shown, visible);
  const incidents = await followable(services.db, project.id, visible);
  const scope = (value: Preferences['scope']): Html =>
    tick('radio', 'scope', value, values.scope === value, words.scopes[value]);
  const isMail = isByEmail(subscriber.recipient);
  const severities = Object.values(Severity).map((rank): Option => [rank, severityName(visit, rank)]);
  const zones = [...new Set([...timeZones, values.timeZone || 'UTC'])].map((zone): Option => [zone, zone]);

  return html`<form method="post">
    ${shownFields(stored)} ${first}
    <fieldset>
      <legend>${words.components}</legend>
      ${scope('all')} ${scope('chosen')}
      <div class="indent">${ticks}</div>
      ${(incidents.length > 0 || values.scope === 'incidents') && scope('incidents')}
    </fieldset>
    ${
      incidents.length > 0 &&
      html`<fieldset>
        <legend>${words.followedIncidents}</legend>
        ${incidents.map(({ id, title }) => tick('checkbox', 'incidents', id, values.incidents.includes(id), title))}
      </fieldset>`
    }
    ${select(words.minSeverity, 'minSeverity', values.minSeverity, severities.toReversed())}
    <fieldset>
      <legend>${words.messages}</legend>
      ${Object.values(Topic).map((topic) =>
        tick('checkbox', 'topics', topic, values.topics.includes(topic), words.topics[topic]),
      )}
    </fieldset>
    ${isMail && digestFields(visit, values)} ${isMail && nameField(words.optionalName, values.name ?? '')}
    ${select(words.language, 'language', values.language ?? '', [['', words.asStatusPage], ...languageOptions])}
    ${select(words.timeZone, 'timeZone', values.timeZone ?? '', [['', words.asStatusPage], ...zones])}
    <button>${words.save}</button>
  </form>`;
}

function digestFields({ words }: Visit, { digestHour, criticalAtOnce }: Preferences): Html {
  const digests = hours.map((hour): Option => [String(hour), words.digestAt(hour)]);
  return html`<fieldset>
    ${select(words.delivery, 'digestHour', String(digestHour ?? ''), [['', words.atOnce], ...digests])}
    ${tick('checkbox', 'criticalAtOnce', 'on', criticalAtOnce, words.criticalAtOnce)}
  </fieldset>`;
}
